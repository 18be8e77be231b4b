import type { Point } from '../ports/geometry';
import type { Stage } from '../ports/input';
import { clamp } from './math';

/** The platform is the floor, so nothing can miss it. */
export const DEFAULT_STAGE: Stage = {
  bounds: { x: 0, y: 0, width: 800, height: 600 },
  platform: { x: 0, y: 600, width: 800 },
  size: 48,
  fixed: false,
};

/** A place on the platform that survives resizing: a distance from the nearer end. */
export interface Anchor {
  /** `trailing` is the end where the page's lines end. */
  readonly end: 'left' | 'right' | 'trailing';
  /** Pixels from that end to the pet's box; below 0 when it overhangs. */
  readonly inset: number;
}

export const HOME: Anchor = { end: 'trailing', inset: 32 };

/** Where the point between the feet may be. */
export interface Limits {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export const limitsOf = ({ bounds, size }: Stage): Limits => ({
  left: bounds.x + size / 2,
  right: bounds.x + bounds.width - size / 2,
  top: bounds.y + size,
  bottom: bounds.y + bounds.height,
});

export function inBounds(stage: Stage, { x, y }: Point): Point {
  const { left, right, top, bottom } = limitsOf(stage);
  return { x: clamp(x, left, right), y: clamp(y, top, bottom) };
}

/** The height at which the pet stands: the platform's, unless that would put it out of bounds. */
export const groundOf = (stage: Stage): number => inBounds(stage, stage.platform).y;

/** The least and the most x at which the whole box is on the platform. */
export function perchRange({ platform, size }: Stage): [number, number] {
  const margin = Math.min(size, platform.width) / 2;
  return [platform.x + margin, platform.x + platform.width - margin];
}

export const isOverPlatform = ({ platform }: Stage, x: number): boolean =>
  x >= platform.x && x <= platform.x + platform.width;

export function anchorAt(stage: Stage, x: number): Anchor {
  const [left, right] = perchRange(stage);
  return x - left <= right - x ? { end: 'left', inset: x - left } : { end: 'right', inset: right - x };
}

export function restingPoint(stage: Stage, { end, inset }: Anchor): Point {
  const [left, right] = perchRange(stage);
  const { platform } = stage;
  if (stage.fixed) return { x: (left + right) / 2, y: platform.y };
  const distance = clamp(inset, platform.x - left, right - left);
  const isLeft = end === 'left' || (end === 'trailing' && stage.rtl);
  return inBounds(stage, { x: isLeft ? left + distance : right - distance, y: platform.y });
}

/** Pixels above the platform, or null with no platform below. */
export function altitudeOf(stage: Stage, { x, y }: Point): number | null {
  const altitude = groundOf(stage) - y;
  return altitude >= 0 && isOverPlatform(stage, x) ? altitude : null;
}

/** Where a drag puts the pet. The platform holds it up until it is pulled half its height through. */
export function dragTo(stage: Stage, wanted: Point): Point {
  const point = inBounds(stage, wanted);
  const depth = point.y - groundOf(stage);
  return depth > 0 && depth < stage.size / 2 && isOverPlatform(stage, point.x)
    ? { x: point.x, y: groundOf(stage) }
    : point;
}
