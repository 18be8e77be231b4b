import { check } from '../../../check';
import { createPet } from '../../../create-pet';
import type { Pet } from '../../../ports/pet';
import { DEFAULT_OPTIONS } from '../dom/options';
import { square, style } from '../dom/style';
import { chineseLabels } from '../extras/chinese';
import { fetchCharacter } from '../framework/character-url';
import { applyValues, type PetValues } from '../framework/props';
import { createSlot, type Slot, watchTarget } from '../framework/slot';
import { checkViewValues, type ElementValues, isUrl, type Key, petValuesOf } from './attributes';

/** The pet and the view behind one `<state-pet>`. */
export interface Controller {
  readonly pet: Pet;
  readonly slot: Slot;
  readonly values: ElementValues;
  /** Throws, and changes nothing, if the value is not allowed. */
  set(key: Key, value: unknown): void;
  /** Follows the `hidden` attribute, which by itself hides only what is inside the tag. */
  followHidden(): void;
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
  /** The values as the pet last got them. */
  let applied: PetValues = {};
  let connected = false;
  let loading: AbortController | undefined;
  /** How the file that `character` names is doing. */
  let file: 'awaited' | 'troubled' | undefined;
  let stopWatching: (() => void) | undefined;
  let standingOn: { id: unknown; perch: Element | null | undefined } | undefined;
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
    // Until a first character has loaded the tag keeps its room empty, so that no other pet flashes up.
    const awaitsCharacter = file === 'awaited' && !slot.view;
    host.removeAttribute('style');
    if (awaitsCharacter && !next.perch)
      style(host, {
        display: 'inline-block',
        'vertical-align': 'bottom',
        ...square(next.size ?? DEFAULT_OPTIONS.size),
      });
    if (awaitsCharacter) return;

    // A platform that has been taken out takes its pet along, until another with its id comes.
    const gone = standingOn?.id === next.perch ? standingOn?.perch : null;
    const perch = find('perch', next.perch, lastTry && !gone) ?? (next.perch ? gone : undefined);
    const [bounds, container] = [find('bounds', next.bounds, lastTry), find('container', next.container, lastTry)];
    if (!lastTry && [perch, bounds, container].includes(null)) {
      const again = () => logged(() => show(values, true));
      const { ownerDocument: document } = element;
      if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', again, { once: true });
      else setTimeout(again);
      return;
    }
    const chinese = /^zh\b/i.test(element.closest('[lang]')?.getAttribute('lang') ?? '');
    const placement = perch ? 'perch' : next.placement === 'avatar' ? 'avatar' : 'inline';
    // An avatar with no name of its own takes its character's.
    const name = next.label ?? (chinese && placement !== 'avatar' ? chineseLabels.name : undefined);
    const labels = { ...(chinese && chineseLabels), name, ...next.labels };
    slot.show(perch ?? host, { ...next, placement, bounds, container, labels, hidden: element.hasAttribute('hidden') });
    standingOn = { id: next.perch, perch };
    stopWatching?.();
    if (typeof next.perch === 'string')
      stopWatching = watchTarget(
        element,
        () => find('perch', next.perch, false),
        () => logged(() => show(values)),
      );
  }

  function load(url: string) {
    function settle(next: typeof file) {
      file = next;
      logged(() => show(values));
    }
    loading = new AbortController();
    file = 'awaited';
    fetchCharacter(
      url,
      {
        onLoad(character) {
          pet.configure({ character });
          applied = { ...applied, character };
          settle(undefined);
        },
        onTrouble(error) {
          settle('troubled');
          console.error(error);
          emit('error', error);
        },
      },
      loading.signal,
    );
  }

  function apply(next: ElementValues, before: ElementValues, key: Key) {
    const [from, to] = [applied, petValuesOf(next, applied.character)];
    applied = to;
    try {
      applyValues(pet, 'element', from, to);
    } catch (error) {
      applied = from;
      throw error;
    }
    // Setting the same URL again is how an app retries.
    if (key !== 'character' || (next.character === before.character && file !== 'troubled')) return;
    loading?.abort();
    file = undefined;
    if (isUrl(next.character)) load(next.character);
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
        apply(next, before, key);
        show(values);
      } catch (error) {
        values = before;
        throw error;
      }
    },
    followHidden: () => logged(() => show(values)),
    connect() {
      connected = true;
      logged(() => show(values));
    },
    disconnect() {
      connected = false;
      stopWatching?.();
      slot.clear();
      hide();
    },
  };
}
