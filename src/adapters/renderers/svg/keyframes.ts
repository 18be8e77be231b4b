import { type Matrix, multiply, round } from '../../../render/matrix';
import { transformOf } from '../../../render/svg';
import { type Layer, within } from './layers';

export type Placing = { transform: string; opacity?: number };

const outlineOf = ({ shapes }: Layer): number[] =>
  shapes.flatMap(({ key, path }) => (key.startsWith('part:') ? (path.match(/-?[\d.]+/g)?.map(Number) ?? []) : []));

/** The transform that best takes one list of x, y pairs to another, by least squares. */
function bestFit(from: number[], to: number[]): Matrix {
  const mean = (term: (i: number) => number) =>
    from.reduce((sum, _, i) => (i % 2 ? sum : sum + term(i)), 0) / (from.length / 2);
  const centreOf = (points: number[]) => [0, 1].map((axis) => mean((i) => points[i + axis] as number));
  const centre = centreOf(from);
  /** How each axis of the points varies with each axis of `from`, and their centre. */
  const momentsOf = (points: number[]) =>
    [
      ...[0, 1].flatMap((by) =>
        [0, 1].map((axis) =>
          mean((i) => (points[i + axis] as number) * ((from[i + by] as number) - (centre[by] as number))),
        ),
      ),
      ...centreOf(points),
    ] as unknown as Matrix;
  return multiply(momentsOf(to), within(momentsOf(from), [1, 0, 0, 1, 0, 0]));
}

/** For each layer that moves, the keyframes that take its shapes in `bases` through a loop. Bending becomes a shear. */
export const keyframesOf = (bases: Map<string, Layer>, steps: Map<string, Layer>[]): [string, Placing[]][] =>
  [...bases].flatMap(([key, base]) => {
    const from = outlineOf(base);
    // Each animated property costs the compositor, even one that holds still.
    const fades = steps.some((layers) => layers.get(key)?.opacity !== base.opacity);
    const placings = steps.map((layers) => {
      const step = layers.get(key) ?? { ...base, opacity: 0 };
      const to = step.shapes[0]?.path === base.shapes[0]?.path ? [] : outlineOf(step);
      const matrix = to.length && to.length === from.length ? multiply(step.matrix, bestFit(from, to)) : step.matrix;
      return { transform: transformOf({ matrix }), ...(fades && { opacity: round(step.opacity) }) };
    });
    return new Set(placings.map((placing) => JSON.stringify(placing))).size > 1 ? [[key, placings]] : [];
  });
