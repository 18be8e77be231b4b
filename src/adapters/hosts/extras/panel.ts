import { arrow, computePosition, flip, offset, shift, size } from '@floating-ui/dom';
import { clamp } from '../../../engine/math';
import type { Rect } from '../../../ports/geometry';
import { ancestorsOf, isElement, isRtl } from '../dom/ancestors';
import type { PetView } from '../dom/mount';
import { viewportOf } from '../dom/perch/bounds';
import { style } from '../dom/style';

/** Pixels kept between a panel and the pet, or the edge of its room. */
const GAP = 8;
const WIDEST = 260;

export const PAPER = 'var(--statepet-panel,Canvas)';
export const EDGE = '1px solid color-mix(in srgb,currentColor 24%,transparent)';

/** A span that the page's own rules do not reach. */
export function appendPart(parent: Element, styles: Record<string, string | number>): HTMLElement {
  const part = parent.ownerDocument.createElement('span');
  part.style.setProperty('all', 'unset', 'important');
  style(part, { display: 'block', 'box-sizing': 'border-box', ...styles });
  parent.append(part);
  return part;
}

/** A small card beside the pet's button, so that it is hidden, inert and removed along with it. */
export const createPanel = (view: PetView, styles: Record<string, string | number>): HTMLElement =>
  appendPart(view.element.parentElement as Element, {
    position: 'fixed',
    left: 0,
    top: 0,
    width: 'max-content',
    'max-width': `${WIDEST}px`,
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

export const screenOf = (element: Element): Rect => viewportOf(element.ownerDocument.defaultView as Window);

/** The part of the view's bounds that is on screen. */
export function roomOf(view: PetView): Rect {
  const screen = screenOf(view.element);
  const { bounds } = view.getOptions();
  const box = isElement(bounds) ? bounds.getBoundingClientRect() : (bounds ?? screen);
  const [x, y] = [Math.max(box.x, screen.x), Math.max(box.y, screen.y)];
  const right = Math.min(box.x + box.width, screen.x + screen.width);
  const bottom = Math.min(box.y + box.height, screen.y + screen.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Puts a panel above the pet, or below if there is more room there. A tail is moved along its edge to point at the pet. */
export async function placePanel(panel: HTMLElement, pet: Element, room: Rect, tail?: HTMLElement): Promise<void> {
  // The pet's own nodes are always left to right, so the panel takes its direction from what holds them.
  const holder = ancestorsOf(pet.closest('[data-statepet]') ?? pet)[1];
  style(panel, { direction: holder && isRtl(holder) ? 'rtl' : 'ltr' });
  const limits = { boundary: [], rootBoundary: room, padding: GAP };
  const { x, y, placement, middlewareData } = await computePosition(pet, panel, {
    strategy: 'fixed',
    placement: 'top',
    middleware: [
      // Effects rise above the pet's box.
      offset(({ placement, rects }) => GAP + (placement === 'top' ? rects.reference.width * 0.1 : 0)),
      flip({ ...limits, crossAxis: false }),
      shift({ ...limits, crossAxis: true }),
      size({
        ...limits,
        apply: ({ availableWidth, availableHeight }) =>
          style(panel, {
            'max-width': `${clamp(availableWidth, 0, WIDEST)}px`,
            'max-height': `${Math.max(0, availableHeight)}px`,
          }),
      }),
      tail && arrow({ element: tail, padding: 10 }),
    ],
  });
  style(panel, { left: `${x}px`, top: `${y}px` });
  if (!tail) return;
  const below = placement === 'bottom';
  style(tail, {
    left: `${middlewareData.arrow?.x}px`,
    top: below ? '-6px' : 'calc(100% - 4px)',
    rotate: below ? '225deg' : '45deg',
  });
}
