import { check, checkNumber, checkObject } from '../../../check';
import type { Pet } from '../../../ports/pet';
import { portOf } from '../../../runtime/probe';
import type { PetView } from '../dom/mount';
import { style } from '../dom/style';
import { watchBox } from '../dom/watch-box';
import { followView } from './follow-view';
import { appendPart, createPanel, EDGE, PAPER, placePanel, roomOf } from './panel';

const MOST_CHARACTERS = 280;

export interface Bubble {
  /** Shows plain text in place of the last, for `ms` or until `clear` if that is `Infinity`. Default: time to read it. */
  say(text: string, options?: { ms?: number }): void;
  clear(): void;
  /** Unmounting the view does this too. */
  remove(): void;
}

function shorten(text: string): string {
  const letters = [...text.slice(0, 4 * MOST_CHARACTERS).trim()];
  return letters.length > MOST_CHARACTERS ? `${letters.slice(0, MOST_CHARACTERS - 1).join('')}…` : letters.join('');
}

/** Gives a view a speech bubble that follows the pet, stays in its bounds, and is read out by screen readers. */
export function addBubble(pet: Pet, view: PetView): Bubble {
  const life = followView(pet, view, () => {
    // A view gets new nodes when it becomes an avatar, or stops being one.
    if (panel.parentElement !== view.element.parentElement) view.element.after(panel);
    if (view.getOptions().hidden) clear();
    if (showing) follow();
  });
  const { clock } = portOf(pet);
  const panel = createPanel(view, { display: 'flex', padding: '7px 11px', opacity: 0, 'pointer-events': 'none' });
  const words = appendPart(panel, { overflow: 'hidden', 'white-space': 'pre-line', 'overflow-wrap': 'anywhere' });
  const tail = appendPart(panel, { position: 'absolute', width: '10px', height: '10px', background: PAPER });
  style(tail, { 'border-right': EDGE, 'border-bottom': EDGE });
  panel.dataset.statepetBubble = '';
  words.setAttribute('role', 'status');
  // `dir="auto"` would lose to the reset of all styles.
  style(words, { 'unicode-bidi': 'plaintext' });
  let showing: AbortController | undefined;
  let timer: unknown;

  function place() {
    const box = view.element.getBoundingClientRect();
    const room = roomOf(view);
    const inRoom =
      box.right > room.x && box.x < room.x + room.width && box.bottom > room.y && box.y < room.y + room.height;
    style(panel, { opacity: inRoom ? 1 : 0 });
    void placePanel(panel, view.element, room, tail);
  }

  function follow() {
    showing?.abort();
    showing = new AbortController();
    // Attached after the view's own renderers, so the button has moved by the time this is drawn.
    let at = '';
    const detach = pet.attach({
      draw({ position: { x, y }, pose }) {
        if (at !== `${x} ${y} ${pose}`) place();
        at = `${x} ${y} ${pose}`;
      },
      nextChange: () => Infinity,
    });
    showing.signal.addEventListener('abort', detach);
    watchBox(view.element.parentElement as Element, place, showing.signal);
    place();
  }

  function clear() {
    if (timer !== undefined) clock.clearTimeout(timer);
    timer = undefined;
    showing?.abort();
    showing = undefined;
    words.textContent = '';
    style(panel, { opacity: 0 });
  }

  life.signal.addEventListener('abort', () => {
    clear();
    panel.remove();
  });
  return {
    say(text, options = {}) {
      check(typeof text === 'string', 'text', 'a string', text);
      checkObject('options', options);
      const shown = shorten(text);
      const { ms = 2500 + 50 * shown.length } = options as { ms?: number };
      if (ms !== Infinity) checkNumber('options.ms', ms, 0);
      clear();
      if (!shown || life.signal.aborted || view.getOptions().hidden) return;
      words.textContent = shown;
      follow();
      if (ms < 2 ** 31) timer = clock.setTimeout(clear, ms);
    },
    clear,
    remove: () => life.abort(),
  };
}
