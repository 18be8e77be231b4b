import { clamp } from '../../engine/math';
import type { Point } from '../../ports/geometry';
import { apply, IDENTITY, invert, type Matrix, multiply } from '../matrix';

/** For points at rest: gives the plain transform that comes nearest to taking each to its place in `moved`. */
export function fitterOf(rest: readonly Point[]): (moved: readonly Point[]) => Matrix {
  const count = rest.length;
  const middleX = rest.reduce((sum, { x }) => sum + x, 0) / count;
  const middleY = rest.reduce((sum, { y }) => sum + y, 0) / count;

  /** How each axis of some points varies with each axis of `rest`, and where their middle is. */
  function spreadOf(points: readonly Point[]): Matrix {
    const spread: [...Matrix] = [0, 0, 0, 0, 0, 0];
    for (let i = 0; i < count; i++) {
      const { x, y } = points[i] as Point;
      const atRest = rest[i] as Point;
      spread[0] += x * (atRest.x - middleX);
      spread[1] += y * (atRest.x - middleX);
      spread[2] += x * (atRest.y - middleY);
      spread[3] += y * (atRest.y - middleY);
      spread[4] += x;
      spread[5] += y;
    }
    spread[4] /= count;
    spread[5] /= count;
    return spread;
  }

  const fromRest = invert(spreadOf(rest));
  // The points of a straight line say nothing of the plane around them.
  return (moved) => (fromRest === IDENTITY ? IDENTITY : multiply(spreadOf(moved), fromRest));
}

/** As `fitterOf`, once. Three points are met exactly. */
export const nearestMatrix = (rest: readonly Point[], moved: readonly Point[]): Matrix => fitterOf(rest)(moved);

/** The transform with at most this share of growth, and of stretch along an axis. It still takes `about` to its place. */
export function restrained(matrix: Matrix, most: number, about: Point): Matrix {
  const [a, b, c, d] = matrix;
  // Any transform is the sum of a part that turns and grows evenly, and a part that stretches.
  const [even, odd] = [Math.hypot(a + d, b - c) || 1, Math.hypot(a - d, b + c) || 1];
  const [grow, stretch] = [clamp(even / 2, 1 - most, 1 + most) / even, Math.min(odd / 2, most) / odd];
  const [cos, sin, along, across] = [grow * (a + d), grow * (b - c), stretch * (a - d), stretch * (b + c)];
  const { x, y } = apply(matrix, about);
  return multiply([cos + along, across + sin, across - sin, cos - along, x, y], [1, 0, 0, 1, -about.x, -about.y]);
}
