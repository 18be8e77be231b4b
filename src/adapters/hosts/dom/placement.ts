import type { Point, Rect } from '../../../ports/geometry';
import type { Stage } from '../../../ports/input';
import { type Nodes, style } from './nodes';
import { isElement } from './options';
import { watchBox } from './watch-box';

/** Puts the pet's nodes in the page, and says where its stage is. */
export interface Placement {
  /** The element whose being on screen decides whether the pet is drawn. */
  readonly watched: Element;
  /** Reads the layout again and reports the stage. */
  measure(): void;
  /** From the viewport to the stage. */
  toStage(point: Point): Point;
}

/** Nothing reports that an inline pet has moved, so its box is read again when it is this old. */
const FRESH_MS = 1000;

interface Site {
  nodes: Nodes;
  element: Element;
  size: number;
  bounds: Element | Rect | null;
  onStage(stage: Stage): void;
  signal: AbortSignal;
}

/** The root's known width shows how zoom and transforms have scaled it. */
const through = ({ x, y, width }: Rect, size: number, point: Point): Point => {
  const scale = width / size || 1;
  return { x: (point.x - x) / scale, y: (point.y - y) / scale };
};

export function placeInline({ nodes: { root }, element, size, onStage }: Site): Placement {
  const box = `${size}px`;
  style(root, {
    position: 'relative',
    display: 'inline-block',
    'vertical-align': 'bottom',
    flex: 'none',
    width: box,
    height: box,
    'z-index': 'auto',
  });
  if (root.parentNode !== element) element.append(root);
  const bounds = { x: 0, y: 0, width: size, height: size };
  let origin: Rect = bounds;
  let readAt = -Infinity;
  return {
    watched: root,
    measure: () => onStage({ bounds, platform: { x: 0, y: size, width: size }, size, fixed: true }),
    toStage(point) {
      if (performance.now() - readAt > FRESH_MS) [origin, readAt] = [root.getBoundingClientRect(), performance.now()];
      return through(origin, size, point);
    },
  };
}

/**
 * The pet lives outside the platform's ancestors, which might clip it, but inside a dialog or popover,
 * outside which it would be inert or covered. It stacks just above the platform.
 */
function homeOf(element: Element): { home: Element; zIndex: number } {
  const { body, documentElement } = element.ownerDocument;
  let zIndex = 0;
  let at: Element | undefined = element;
  for (; at && at !== body && !at.matches('dialog,[popover],:fullscreen'); at = parentOf(at)) {
    zIndex = Math.max(zIndex, Number(getComputedStyle(at).zIndex) || 0);
  }
  return { home: at ?? body ?? documentElement, zIndex: zIndex + 1 };
}

const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

export function placeOnPerch({ nodes: { root }, element, size, bounds, onStage, signal }: Site): Placement {
  const window = element.ownerDocument.defaultView as Window;
  const viewport = window.visualViewport;
  style(root, { position: 'fixed', display: 'block', left: 0, top: 0, width: `${size}px`, height: 0 });
  let origin: Rect = { x: 0, y: 0, width: size, height: 0 };
  let reported = '';

  const toStage = (point: Point) => through(origin, size, point);
  function boxOf(target: Element | Rect): Rect {
    const { x, y, width, height } = isElement(target) ? target.getBoundingClientRect() : target;
    const corner = toStage({ x, y });
    const far = toStage({ x: x + width, y: y + height });
    return { ...corner, width: far.x - corner.x, height: far.y - corner.y };
  }

  function measure() {
    const { home, zIndex } = homeOf(element);
    if (root.parentNode !== home) home.append(root);
    style(root, { 'z-index': zIndex });
    // A platform that is hidden or removed has no box; the pet keeps the last one.
    if (reported && !element.getClientRects().length) return;
    origin = root.getBoundingClientRect();
    const {
      offsetLeft: x = 0,
      offsetTop: y = 0,
      width = window.innerWidth,
      height = window.innerHeight,
    } = viewport ?? {};
    const stage = { bounds: boxOf(bounds ?? { x, y, width, height }), platform: boxOf(element), size, fixed: false };
    const report = JSON.stringify(stage);
    if (report !== reported) onStage(stage);
    reported = report;
  }

  // The root is watched so that it is put back when a page transition sweeps it away.
  for (const target of [element, bounds, root]) if (isElement(target)) watchBox(target, measure, signal);
  for (const type of ['scroll', 'resize']) viewport?.addEventListener(type, measure, { signal });
  return { watched: element, measure, toStage };
}
