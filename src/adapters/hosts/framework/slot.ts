import type { Pet } from '../../../ports/pet';
import type { Renderer } from '../../../ports/renderer';
import { drawAvatarsAtOnce } from '../dom/avatar/at-once';
import { mountPet, type PetView } from '../dom/mount';
import { DEFAULT_OPTIONS, type MountOptions } from '../dom/options';
import { changesOf } from './props';

export interface ViewValues extends Omit<MountOptions, 'renderer'> {
  /** A renderer, or a function that makes one, such as `pixelRenderer`. */
  renderer?: Renderer | (() => Renderer) | null;
}

/** A view that follows a description. */
export interface Slot {
  readonly view: PetView | undefined;
  /** Mounts, moves or updates the view. With no element there is none. */
  show(element: Element | null | undefined, values: ViewValues): void;
  clear(): void;
}

interface Shown {
  element: Element;
  view: PetView;
  values: ViewValues;
  undo?: unknown;
}

/** `onView` hears of each new view, and may return a function to call when that view goes. */
export function createSlot(pet: Pet, onView?: (view: PetView) => unknown): Slot {
  let shown: Shown | undefined;
  drawAvatarsAtOnce();

  function optionsOf(before: ViewValues, next: ViewValues): MountOptions {
    const { renderer, ...changes } = changesOf<ViewValues>(DEFAULT_OPTIONS, before, next);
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
      // What was added to a button, such as a menu, does not suit an avatar, so that is a new view.
      if (!element || (values.placement === 'avatar') !== (shown?.values.placement === 'avatar')) clear();
      if (!element) return;
      if (shown) {
        const options = {
          ...optionsOf(shown.values, values),
          element: element === shown.element ? undefined : element,
        };
        if (Object.values(options).some((value) => value !== undefined)) shown.view.update(options);
        Object.assign(shown, { element, values });
      } else {
        const mounted: Shown = { element, values, view: mountPet(pet, element, optionsOf({}, values)) };
        shown = mounted;
        mounted.undo = onView?.(mounted.view);
      }
    },
  };
}

/** Calls back when `find` gives another element, as when the app has replaced a composer. Returns a function that stops. */
export function watchTarget(near: Element, find: () => unknown, onChange: () => void): () => void {
  let found = find();
  const observer = new MutationObserver(() => {
    if (found === find()) return;
    found = find();
    onChange();
  });
  for (const tree of [near.getRootNode(), near.ownerDocument])
    observer.observe(tree, { childList: true, subtree: true });
  return () => observer.disconnect();
}
