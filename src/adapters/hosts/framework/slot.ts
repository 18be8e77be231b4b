import type { Pet } from '../../../ports/pet';
import type { Renderer } from '../../../ports/renderer';
import { mountPet, type PetView } from '../dom/mount';
import type { MountOptions } from '../dom/options';
import { changesOf } from './props';

export const DEFAULT_SIZE = 72;

export interface ViewValues extends Omit<MountOptions, 'renderer'> {
  /** A renderer, or a function that makes one, such as `pixelRenderer`. */
  renderer?: Renderer | (() => Renderer) | null;
}

const DEFAULTS: Required<ViewValues> = {
  placement: 'inline',
  renderer: null,
  size: DEFAULT_SIZE,
  bounds: null,
  position: null,
  labels: {},
};

/** A view that follows a description. */
export interface Slot {
  readonly view: PetView | undefined;
  /** Mounts, moves or updates the view. With no element there is none. */
  show(element: Element | null | undefined, values: ViewValues): void;
  clear(): void;
}

/** `onView` hears of each new view, and may return a function to call when that view goes. */
export function createSlot(pet: Pet, onView?: (view: PetView) => unknown): Slot {
  let shown: { element: Element; view: PetView; values: ViewValues; undo?: unknown } | undefined;

  function optionsOf(before: ViewValues, next: ViewValues): MountOptions {
    const { renderer, ...changes } = changesOf(DEFAULTS, before, next);
    return { ...changes, renderer: typeof renderer === 'function' ? renderer() : renderer };
  }

  function clear() {
    const { undo, view } = shown ?? {};
    shown = undefined;
    if (typeof undo === 'function') undo();
    view?.unmount();
  }

  return {
    get view() {
      return shown?.view;
    },
    clear,
    show(element, values) {
      if (element !== shown?.element) clear();
      if (shown) {
        const options = optionsOf(shown.values, values);
        if (Object.values(options).some((value) => value !== undefined)) shown.view.update(options);
        shown.values = values;
      } else if (element) {
        const mounted = {
          element,
          values,
          view: mountPet(pet, element, optionsOf({}, values)),
          undo: undefined as unknown,
        };
        shown = mounted;
        mounted.undo = onView?.(mounted.view);
      }
    },
  };
}
