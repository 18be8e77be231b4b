import type { Pet } from '../../../ports/pet';
import type { PetView } from '../dom/mount';
import { style } from '../dom/style';
import { setInTopLayer } from '../dom/top-layer';
import { type Item, itemsOf, type MenuLabels } from './menu-items';
import { appendPart, createPanel, placePanel, screenOf } from './panel';

/** Where each key moves the focus, from row `at` of `count`. */
const moveOf = (key: string, at: number, count: number): number | undefined =>
  new Map([
    ['ArrowDown', (at + 1) % count],
    ['ArrowUp', (at + count - 1) % count],
    ['Home', 0],
    ['End', count - 1],
  ]).get(key);

function paint(row: HTMLElement, { disabled, checked }: Item, text: string): void {
  row.setAttribute('role', checked === undefined ? 'menuitem' : 'menuitemcheckbox');
  row.setAttribute('aria-disabled', String(!!disabled));
  if (checked !== undefined) row.setAttribute('aria-checked', String(checked));
  style(row, { opacity: disabled ? 0.45 : 1, cursor: disabled ? 'default' : 'pointer' });
  row.textContent = text;
  if (!checked) return;
  const tick = appendPart(row, {
    width: '6px',
    height: '11px',
    margin: '3px 0 0',
    'margin-inline': '16px 2px',
    rotate: '45deg',
  });
  style(tick, { border: 'solid', 'border-width': '0 2px 2px 0' });
}

/** Shows the menu and gives it the focus, until `session` is aborted. */
export function showMenu(
  pet: Pet,
  view: PetView,
  label: (key: keyof MenuLabels) => string,
  session: AbortController,
): void {
  const { signal } = session;
  const document = view.element.ownerDocument;
  let opener = document.activeElement;
  while (opener?.shadowRoot?.activeElement) opener = opener.shadowRoot.activeElement;
  const panel = createPanel(view, { padding: '4px', 'min-width': '132px', overflow: 'auto', 'pointer-events': 'auto' });
  panel.setAttribute('role', 'menu');
  panel.setAttribute('aria-label', label('menu'));
  let items = itemsOf(pet, view);
  let at = 0;
  let isRunning = false;

  const rows = items.map((_, index) => {
    const row = appendPart(panel, { display: 'flex', 'justify-content': 'space-between', padding: '6px 10px' });
    style(row, { 'border-radius': '8px', 'white-space': 'nowrap', 'user-select': 'none' });
    row.tabIndex = -1;
    row.addEventListener('pointermove', () => focus(index));
    row.addEventListener('click', () => choose(index));
    return row;
  });
  const repaint = () => items.map((item, index) => paint(rows[index] as HTMLElement, item, label(item.label)));

  function focus(index: number) {
    at = index;
    for (const row of rows) {
      const on = row === rows[at];
      // The outline shows only with forced colours, which drop the background.
      style(row, {
        background: on ? 'color-mix(in srgb,currentColor 14%,transparent)' : 'none',
        outline: on ? '2px solid transparent' : 'none',
      });
    }
    rows[at]?.focus({ preventScroll: true });
  }

  function choose(index: number) {
    const item = items[index];
    if (!item || item.disabled) return;
    if (!item.staysOpen) {
      session.abort();
      return item.run();
    }
    // A change of size may move the view's nodes in the tree, which takes the menu's focus and its place on top.
    isRunning = true;
    item.run();
    isRunning = false;
    setInTopLayer(panel, true);
    focus(index);
    items = itemsOf(pet, view);
    repaint();
  }

  panel.addEventListener('keydown', (event) => {
    const { key } = event;
    if (key === 'Tab') return session.abort();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const byLetter = () => rows.findIndex((row) => row.textContent?.toLowerCase()[0] === key.toLowerCase());
    const next = moveOf(key, at, rows.length) ?? byLetter();
    if (key === 'Escape') session.abort();
    else if (key === 'Enter' || key === ' ') choose(at);
    else if (next >= 0) focus(next);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  // An inline pet may sit in a link or a form, which must not hear these.
  for (const type of ['click', 'contextmenu']) {
    panel.addEventListener(type, (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }
  const closeIfOutside = (event: Event) => isRunning || event.composedPath().includes(panel) || session.abort();
  for (const type of ['pointerdown', 'focusin', 'wheel', 'resize'])
    document.defaultView?.addEventListener(type, closeIfOutside, { capture: true, passive: true, signal });
  signal.addEventListener('abort', () => {
    const hadFocus = panel.matches(':focus-within');
    panel.remove();
    if (hadFocus) (opener as HTMLElement | null)?.focus?.({ preventScroll: true });
  });

  repaint();
  setInTopLayer(panel, true);
  void placePanel(panel, view.element, screenOf(panel));
  focus(0);
}
