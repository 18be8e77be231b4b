import type { Point } from '../../ports/geometry';
import { invert, type Matrix, multiply } from '../matrix';

/** How each axis of some points varies with each axis of `rest`, and where their middle is. */
function spreadOf(points: readonly Point[], rest: readonly Point[]): Matrix {
  let [middleX, middleY, a, b, c, d, e, f] = [0, 0, 0, 0, 0, 0, 0, 0];
  for (const { x, y } of rest) {
    middleX += x / rest.length;
    middleY += y / rest.length;
  }
  points.forEach(({ x, y }, i) => {
    const atRest = rest[i] as Point;
    a += x * (atRest.x - middleX);
    b += y * (atRest.x - middleX);
    c += x * (atRest.y - middleY);
    d += y * (atRest.y - middleY);
    e += x / rest.length;
    f += y / rest.length;
  });
  return [a, b, c, d, e, f];
}

/** The plain transform that comes nearest to taking each point of `rest` to its place in `moved`. Three are met exactly. */
export const nearestMatrix = (rest: readonly Point[], moved: readonly Point[]): Matrix =>
  multiply(spreadOf(moved, rest), invert(spreadOf(rest, rest)));
