import { check, checkNumber, checkObject } from '../../../check';
import type { Pet } from '../../../ports/pet';
import { portOf } from '../../../runtime/probe';
import { isElement } from '../dom/ancestors';

export interface TypingOptions {
  /** How long after the last keystroke the pet stops typing, in milliseconds. Default: 2000. */
  idleMs?: number;
}

let count = 0;

/** Shows `typing` while the user types in a text box, or in any inside the element. Returns a function that stops. */
export function followTyping(pet: Pet, element: Element, options: TypingOptions = {}): () => void {
  const { clock } = portOf(pet);
  check(isElement(element), 'element', 'a DOM element', element);
  checkObject('options', options);
  const { idleMs = 2000 } = options as TypingOptions;
  checkNumber('options.idleMs', idleMs, 0);
  const source = `typing:${++count}`;
  const life = new AbortController();
  const { signal } = life;
  let timer: { handle: unknown } | undefined;

  function set(typing: boolean) {
    const was = timer;
    if (was) clock.clearTimeout(was.handle);
    timer = typing ? { handle: clock.setTimeout(rest, Math.min(idleMs, 2 ** 30)) } : undefined;
    // Said again on each keystroke, which keeps the pet awake through a long message.
    if (typing || was) pet.setStatus(typing ? 'typing' : 'idle', { source });
  }
  const rest = () => set(false);

  function onInput(event: Event) {
    const box = event.composedPath()[0] as HTMLInputElement;
    // Checkboxes, sliders and selects send `input` too.
    if (box.matches('select,[type=checkbox],[type=radio],[type=range],[type=color],[type=file]')) return;
    set(!!(box.value ?? box.textContent));
  }

  element.addEventListener('input', onInput, { signal });
  element.addEventListener('focusout', rest, { signal });
  (element.closest('form') ?? element).addEventListener('submit', rest, { signal });
  const unwatch = pet.onEvent({ complete: stop });

  function stop() {
    life.abort();
    rest();
  }
  return () => {
    unwatch();
    stop();
  };
}
