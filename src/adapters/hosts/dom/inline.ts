import type { Rect } from '../../../ports/geometry';
import { isRtl } from './ancestors';
import type { Placement } from './placement';
import { square, style } from './style';

/** Nothing reports that an inline pet has moved, so its box is read again when it is needed and this old. */
const FRESH_MS = 1000;

export function placeInline(root: HTMLElement, element: Element, size: number): Placement {
  style(root, {
    position: 'relative',
    display: 'inline-block',
    'vertical-align': 'bottom',
    flex: 'none',
    ...square(size),
  });
  if (root.parentNode !== element) element.append(root);
  const bounds = { x: 0, y: 0, width: size, height: size };
  let origin: Rect = bounds;
  let readAt = -Infinity;
  return {
    stage: { bounds, platform: { x: 0, y: size, width: size }, size, fixed: true, rtl: isRtl(element) },
    origin() {
      if (performance.now() - readAt > FRESH_MS) [origin, readAt] = [root.getBoundingClientRect(), performance.now()];
      return origin;
    },
  };
}
