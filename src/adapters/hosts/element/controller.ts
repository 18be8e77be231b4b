import { check } from '../../../check';
import { createPet } from '../../../create-pet';
import type { Pet } from '../../../ports/pet';
import { chineseLabels } from '../extras/chinese';
import { applyValues } from '../framework/props';
import { createSlot, type Slot } from '../framework/slot';
import { checkViewValues, type ElementValues, type Key, petValuesOf } from './attributes';

/** The pet and the view behind one `<state-pet>`. */
export interface Controller {
  readonly pet: Pet;
  readonly slot: Slot;
  readonly values: ElementValues;
  /** Throws, and changes nothing, if the value is not allowed. */
  set(key: Key, value: unknown): void;
  connect(): void;
  disconnect(): void;
}

/** Callbacks from the parser have no caller to throw to. */
export function logged(call: () => void): void {
  try {
    call();
  } catch (error) {
    console.error(error);
  }
}

export function createController(element: HTMLElement): Controller {
  const seed = element.getAttribute('seed');
  const pet = createPet(seed && Number.isFinite(Number(seed)) ? { seed: Number(seed) } : {});
  const emit = (name: string, detail: unknown) =>
    element.dispatchEvent(new CustomEvent(`pet-${name}`, { detail, bubbles: true, composed: true }));
  const slot = createSlot(pet, (view) => queueMicrotask(() => slot.view === view && emit('view', view)));
  // In a shadow tree, so that a framework which rendered the tag finds no children that it did not make.
  const host = element.ownerDocument.createElement('span');
  element.attachShadow({ mode: 'open' }).append(host);
  let values: ElementValues = {};
  let connected = false;
  /** An unseen pet soon has no timers, so a removed element can be collected without being disposed of. */
  const hide = () => pet.input({ type: 'visibility', visible: false });
  hide();

  function find<T>(name: string, target: T | string, strict: boolean) {
    if (typeof target !== 'string') return target;
    const id = target.replace(/^#/, '');
    const found = (element.getRootNode() as Document).getElementById?.(id) ?? element.ownerDocument.getElementById(id);
    if (strict) logged(() => check(found, name, 'the id of an element in the page', target));
    return found;
  }

  /** An id that is not found may be further down the page. Once that is ruled out, the pet does without. */
  function show(next: ElementValues, lastTry = false) {
    if (!connected) return;
    const perch = find('perch', next.perch, lastTry);
    const bounds = find('bounds', next.bounds, lastTry);
    if (!lastTry && (perch === null || bounds === null)) {
      const again = () => logged(() => show(values, true));
      const { ownerDocument: document } = element;
      if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', again, { once: true });
      else setTimeout(again);
      return;
    }
    const chinese = /^zh\b/i.test(element.closest('[lang]')?.getAttribute('lang') ?? '');
    const labels = { ...(chinese && chineseLabels), ...(next.label && { name: next.label }), ...next.labels };
    slot.show(perch ?? host, { ...next, placement: perch ? 'perch' : 'inline', bounds, labels });
  }

  let subscribed = false;
  pet.subscribe((state) => subscribed && emit('change', state));
  subscribed = true;
  pet.onEvent((event) => emit(event.type, event));

  return {
    pet,
    slot,
    get values() {
      return values;
    },
    set(key, value) {
      const before = values;
      const next = { ...before, [key]: value };
      checkViewValues(next);
      // Listeners hear of the change at once, and may read or set values themselves.
      values = next;
      try {
        applyValues(pet, 'element', petValuesOf(before), petValuesOf(next));
        show(values);
      } catch (error) {
        values = before;
        throw error;
      }
    },
    connect() {
      connected = true;
      logged(() => show(values));
    },
    disconnect() {
      connected = false;
      slot.clear();
      hide();
    },
  };
}
