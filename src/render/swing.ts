import { memo } from '../engine/memo';
import { flattenPath } from '../engine/path';
import { axesOf, targetRect } from '../engine/swing/axes';
import type { Values } from '../engine/swing/parameters';
import { DRAWING_STEPS, keyedPath, type Outline, outlinesOf, warpOutlines } from '../engine/swing/shapes';
import { type Warp, warpOf } from '../engine/swing/warp';
import type { Character, Part } from '../ports/character';
import type { Frame } from '../ports/frame';
import type { Point } from '../ports/geometry';
import { IDENTITY, invert, type Matrix, multiply } from './matrix';

/** One swing's effect on the parts of one joint. */
interface Bender {
  readonly targets: readonly Part[];
  /** Null at rest. */
  warp(values: Values): Warp | null;
  outlines(part: Part, path: string): Outline[];
}

const bendersOf = memo(({ swings = [], parts, joints }: Character) =>
  swings.flatMap((swing) =>
    joints.flatMap(({ id }): Bender[] => {
      const targets = parts.filter((part) => part.joint === id && swing.targets.includes(part.id));
      if (swing.baked || !targets.length) return [];
      // Measured when it first bends, which keeps that work out of the pet's first frame.
      const axes = memo(() => axesOf(swing, targetRect(targets)));
      const cut = (path: string) => outlinesOf(path, axes(swing).length);
      const atRest = memo((part: Part) => cut(part.path));
      return [
        {
          targets,
          warp: memo((values: Values) => warpOf(swing, axes(swing), values, DRAWING_STEPS)),
          outlines: (part, path) => (path === part.path ? atRest(part) : cut(path)),
        },
      ];
    }),
  ),
);

const bendersOn = (character: Character, part: Part) =>
  bendersOf(character).filter(({ targets }) => targets.includes(part));

/** Whether a part's shape can change. */
export const bends = (character: Character, part: Part): boolean => !!(part.keys ?? bendersOn(character, part)[0]);

/** The part's path in its joint's rest space: its key shapes, then each swing in turn. At rest it is `part.path`. */
export const swingPath = ({ character, swings }: Pick<Frame, 'character' | 'swings'>, part: Part): string =>
  bendersOn(character, part).reduce(
    (path, bender) => {
      const warp = bender.warp(swings);
      return warp ? warpOutlines(bender.outlines(part, path), warp) : path;
    },
    keyedPath(character, part, swings),
  );

/** A lean is judged at about this many points of the parts' outlines. */
const LEAN_POINTS = 12;

/** How a list of points lies against `rest`: the way each of its axes varies with each of those, and its middle. */
function spreadOf(points: readonly Point[], rest: readonly Point[]): Matrix {
  const mean = (term: (point: Point, atRest: Point) => number) =>
    points.reduce((sum, point, i) => sum + term(point, rest[i] as Point), 0) / points.length;
  const [middleX, middleY] = [mean((_, { x }) => x), mean((_, { y }) => y)];
  return [
    mean(({ x }, atRest) => x * (atRest.x - middleX)),
    mean(({ y }, atRest) => y * (atRest.x - middleX)),
    mean(({ x }, atRest) => x * (atRest.y - middleY)),
    mean(({ y }, atRest) => y * (atRest.y - middleY)),
    mean(({ x }) => x),
    mean(({ y }) => y),
  ];
}

/**
 * For parts that bend together: the plain transform that comes nearest to their bend. The compositor cannot reshape a
 * path, so it plays this in place of the bend. A few points go through the swings; no bent path is made.
 */
export function leanOf(character: Character, parts: readonly Part[]): (frame: Frame) => Matrix {
  function pointsAt(values: Values): Point[] {
    const points = parts.flatMap((part) => flattenPath(keyedPath(character, part, values), 2).flat());
    return points.filter((_, i) => i % Math.ceil(points.length / LEAN_POINTS) === 0);
  }
  const measure = memo(() => {
    const rest = pointsAt({});
    return { rest, fromRest: invert(spreadOf(rest, rest)) };
  });
  const first = parts[0] as Part;
  const benders = bendersOn(character, first);
  return ({ swings }) => {
    const { rest, fromRest } = measure(parts);
    // The points of a straight line say nothing of the plane around them.
    if (fromRest === IDENTITY) return IDENTITY;
    const keyed = first.keys ? pointsAt(swings) : rest;
    const bent = keyed.map((point) => benders.reduce((at, { warp }) => warp(swings)?.(at) ?? at, point));
    return multiply(spreadOf(bent, rest), fromRest);
  };
}
