import { check, checkObject } from '../../../check';
import type { Pet } from '../../../ports/pet';
import type { PetView } from '../dom/mount';
import { defaultsOf } from './defaults';
import { followView } from './follow-view';
import { ENGLISH, type MenuLabels } from './menu-items';
import { showMenu } from './show-menu';

const LONG_PRESS_MS = 600;
const OPENING_KEYS = ['ArrowDown', 'ArrowUp'];

export interface MenuOptions {
  labels?: Partial<MenuLabels>;
}

export interface Menu {
  open(): void;
  close(): void;
  /** Unmounting the view does this too. */
  remove(): void;
}

function onMenuRequest(pet: Pet, button: HTMLElement, open: (event?: Event) => void, signal: AbortSignal): void {
  let pressTimer: ReturnType<typeof setTimeout> | undefined;
  button.setAttribute('aria-keyshortcuts', OPENING_KEYS.join(' '));
  button.addEventListener('contextmenu', open, { signal });
  button.addEventListener('keydown', (event) => OPENING_KEYS.includes(event.key) && open(event), { signal });
  // iOS sends no contextmenu event.
  const timePress = ({ pointerType }: PointerEvent) => {
    clearTimeout(pressTimer);
    if (pointerType === 'touch')
      pressTimer = setTimeout(() => pet.getState().gesture === 'pressed' && open(), LONG_PRESS_MS);
  };
  button.addEventListener('pointerdown', timePress, { signal });
  signal.addEventListener('abort', () => {
    clearTimeout(pressTimer);
    button.removeAttribute('aria-keyshortcuts');
  });
}

/** Gives a view a menu, which opens on a right click, a long press, the menu key, or Up or Down. */
export function addMenu(pet: Pet, view: PetView, options: MenuOptions = {}): Menu {
  checkObject('options', options);
  const { labels = {} } = options as MenuOptions;
  checkObject('options.labels', labels);
  const label = (key: keyof MenuLabels) => (labels as Partial<MenuLabels>)[key] ?? ENGLISH[key];
  for (const key of Object.keys(ENGLISH) as (keyof MenuLabels)[])
    check(typeof label(key) === 'string', `options.labels.${key}`, 'a string', label(key));
  const life = followView(pet, view, listenToButton);
  defaultsOf(pet, view);
  let session: AbortController | undefined;
  let listening: { button: Element; life: AbortController } | undefined;

  const close = () => session?.abort();
  function open(event?: Event) {
    event?.preventDefault();
    if (life.signal.aborted || view.getOptions().hidden || (session && !session.signal.aborted)) return;
    // The press that opened it must not end as a tap.
    pet.input({ type: 'pointercancel' });
    session = new AbortController();
    showMenu(pet, view, label, session);
  }

  /** An avatar takes no input, and a view that stops being one has a new button. */
  function listenToButton() {
    if (listening?.button === view.element) return;
    close();
    listening?.life.abort();
    listening = { button: view.element, life: new AbortController() };
    if (view.getOptions().placement !== 'avatar') onMenuRequest(pet, view.element, open, listening.life.signal);
  }

  listenToButton();
  life.signal.addEventListener('abort', () => {
    close();
    listening?.life.abort();
  });
  return { open: () => open(), close, remove: () => life.abort() };
}
