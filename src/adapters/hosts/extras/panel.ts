import { clamp } from '../../../engine/math';
import type { Rect } from '../../../ports/geometry';
import type { PetView } from '../dom/mount';
import { style } from '../dom/nodes';
import { isElement } from '../dom/options';

/** Pixels kept between a panel and the pet, or the edge of its room. */
const GAP = 8;
const WIDEST = 260;

export const PAPER = 'var(--statepet-panel,Canvas)';
export const EDGE = '1px solid color-mix(in srgb,currentColor 24%,transparent)';

/** A span that the page's own rules do not reach. */
export function createPart(parent: Element, styles: Record<string, string | number>): HTMLElement {
  const part = parent.ownerDocument.createElement('span');
  part.style.setProperty('all', 'unset', 'important');
  style(part, { display: 'block', 'box-sizing': 'border-box', ...styles });
  parent.append(part);
  return part;
}

/** A small card beside the pet's button, so that it is hidden, inert and removed along with it. */
export const createPanel = (view: PetView, styles: Record<string, string | number>): HTMLElement =>
  createPart(view.element.parentElement as Element, {
    position: 'fixed',
    width: 'max-content',
    background: PAPER,
    color: 'var(--statepet-panel-text,CanvasText)',
    border: EDGE,
    'border-radius': '12px',
    'box-shadow': '0 4px 16px rgb(0 0 0/.16)',
    font: '14px/1.4 system-ui,sans-serif',
    'text-align': 'start',
    'text-indent': 0,
    'text-transform': 'none',
    'z-index': 1,
    ...styles,
  });

export function viewportOf(element: Element): Rect {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const viewport = element.ownerDocument.defaultView?.visualViewport;
  const { offsetLeft: x = 0, offsetTop: y = 0, width = clientWidth, height = clientHeight } = viewport ?? {};
  return { x, y, width, height };
}

/** The part of the view's bounds that is on screen. */
export function roomOf(view: PetView): Rect {
  const screen = viewportOf(view.element);
  const { bounds } = view.getOptions();
  const box = isElement(bounds) ? bounds.getBoundingClientRect() : (bounds ?? screen);
  const [x, y] = [Math.max(box.x, screen.x), Math.max(box.y, screen.y)];
  const right = Math.min(box.x + box.width, screen.x + screen.width);
  const bottom = Math.min(box.y + box.height, screen.y + screen.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Puts a panel above the pet, or below if there is more room there. Says where the pet is, in the panel's pixels. */
export function placePanel(panel: HTMLElement, pet: DOMRect, room: Rect): { below: boolean; x: number } {
  // Zoom and transforms move and scale what is `fixed`, so the panel is measured from its own origin.
  style(panel, { left: 0, top: 0, 'max-width': `${WIDEST}px`, 'max-height': 'none' });
  const scale = panel.getBoundingClientRect().width / panel.offsetWidth || 1;
  const inside = (length: number) => `${Math.max(0, length - 2 * GAP) / scale}px`;
  style(panel, { 'max-width': `min(${WIDEST}px,${inside(room.width)})`, 'max-height': inside(room.height) });
  const { x, y, width, height } = panel.getBoundingClientRect();

  // Effects rise above the pet's box.
  const above = pet.top - pet.width * 0.1 - GAP;
  const below = above - height < room.y + GAP && room.y + room.height - pet.bottom > above - room.y;
  const middle = pet.x + pet.width / 2;
  const left = clamp(middle - width / 2, room.x + GAP, room.x + room.width - GAP - width);
  const top = clamp(below ? pet.bottom + GAP : above - height, room.y + GAP, room.y + room.height - GAP - height);
  style(panel, { left: `${(left - x) / scale}px`, top: `${(top - y) / scale}px` });
  return { below, x: (middle - left) / scale };
}
