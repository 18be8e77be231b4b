import type { Rect } from '../../../../ports/geometry';

export function viewportOf(window: Window): Rect {
  const {
    offsetLeft: x = 0,
    offsetTop: y = 0,
    width = window.innerWidth,
    height = window.innerHeight,
  } = window.visualViewport ?? {};
  return { x, y, width, height };
}

/**
 * Bounds hold a pet down when its platform has no room above it, with `margin` left for its effects. A platform that
 * has only been `scrolled` there takes the pet along out of view, so the ceiling gives way by as much.
 */
export function withCeiling(bounds: Rect, head: number, margin: number, scrolled: number): Rect {
  const ceiling = bounds.y + margin;
  const y = head < ceiling ? Math.max(head, ceiling - scrolled) : bounds.y;
  return { ...bounds, y, height: Math.max(0, bounds.height + bounds.y - y) };
}
