import { lerp } from '../../engine/math';
import type { Rect } from '../../ports/geometry';
import { areaOf, type Matrix } from '../matrix';
import type { Placing } from './node';

/** A placing at one of some frames. */
export interface Key extends Placing {
  readonly step: number;
}

/** A frame is left out of the keys when blending comes this near to it, in art units. */
const NEAR_ENOUGH = 0.06;
const LONGEST_BLEND = 10;

/** How far a box under `actual` reaches from where it is a share `t` of the way from one matrix to another. */
export function gap({ x, y, width, height }: Rect, actual: Matrix, from: Matrix, to = from, t = 0): number {
  const off = (i: 0 | 1 | 2 | 3 | 4 | 5) => actual[i] - lerp(from[i], to[i], t);
  const along = (a: number, c: number, e: number) =>
    Math.abs(a * (x + width / 2) + c * (y + height / 2) + e) + (Math.abs(a) * width + Math.abs(c) * height) / 2;
  return Math.max(along(off(0), off(2), off(4)), along(off(1), off(3), off(5)));
}

/** The first key, the last, and those between that blending would not give. Browsers pay for each keyframe. */
export function thin(keys: readonly Key[], box: Rect): Key[] {
  const kept = keys.slice(0, 1);
  for (const key of keys.slice(1)) {
    const from = kept.at(-1) as Key;
    const to = keys[key.step + 1];
    const canGo =
      to &&
      to.step - from.step <= LONGEST_BLEND &&
      keys.slice(from.step + 1, to.step).every(({ step, matrix, opacity }) => {
        const t = (step - from.step) / (to.step - from.step);
        const fade = opacity - lerp(from.opacity, to.opacity, t);
        return Math.abs(fade) < 0.03 && gap(box, matrix, from.matrix, to.matrix, t) < NEAR_ENOUGH;
      });
    if (!canGo) kept.push(key);
  }
  return kept;
}

/** A sway that moves no corner further than this, in art units, can be shown as a shift. */
const SLIGHT_TURN = 2;

/**
 * The keys with their turn left out, if it is slight in all of them. Without a graphics card, a bitmap that is only
 * moved and scaled is drawn in half the time. `box` is about the keys' origin.
 */
export function upright(keys: readonly Key[], box: Rect): readonly Key[] {
  const unturned = ([a, , , d, e, f]: Matrix): Matrix => [a, 0, 0, d, e, f];
  const isSlight = keys.every(({ matrix }) => gap(box, matrix, unturned(matrix)) <= SLIGHT_TURN);
  return isSlight ? keys.map((key) => ({ ...key, matrix: unturned(key.matrix) })) : keys;
}

/** The key at which it shows largest. Any other may be scaled to nothing. */
export function largestOf(keys: readonly Key[]): Key {
  const sizeOf = ({ matrix, opacity }: Key) => (opacity ? Math.abs(areaOf(matrix)) : 0);
  return keys.reduce((best, key) => (sizeOf(key) > sizeOf(best) ? key : best));
}
