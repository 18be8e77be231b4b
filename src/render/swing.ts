import { distance } from '../engine/math';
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

const bendersOf = /* @__PURE__ */ memo(({ swings = [], parts, joints }: Character) =>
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

type Triangle = readonly [Point, Point, Point];

/** The transform that takes the corner of the unit square, and its two neighbours, to a triangle. */
const spanning = ([a, b, c]: Triangle): Matrix => [b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y, a.x, a.y];

const endPoints = (path: string): Point[] => flattenPath(path, 2).flat();

/** Of some points, the indices of three that lie far apart. */
function cornersOf(points: readonly Point[]): number[] {
  const furthest = (score: (point: Point) => number) =>
    points.reduce((best, point, i) => (score(point) > score(points[best] as Point) ? i : best), 0);
  const first = furthest((point) => distance(point, points[0] as Point));
  const a = points[first] as Point;
  const second = furthest((point) => distance(point, a));
  const b = points[second] as Point;
  return [first, second, furthest(({ x, y }) => Math.abs((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)))];
}

/**
 * For parts that bend together: the plain transform that takes three far corners of them where the bend does.
 * The compositor cannot reshape a path, so it plays this in place of the bend.
 */
export function leanOf(character: Character, parts: readonly Part[]): (frame: Frame) => Matrix {
  const pointsAt = (values: Values) => parts.flatMap((part) => endPoints(keyedPath(character, part, values)));
  const pick = (points: Point[], corners: number[]) => corners.map((i) => points[i]) as unknown as Triangle;
  const measure = memo(() => {
    const points = pointsAt({});
    const corners = cornersOf(points);
    const triangle = pick(points, corners);
    return { corners, triangle, fromRest: invert(spanning(triangle)) };
  });
  const first = parts[0] as Part;
  const benders = bendersOn(character, first);
  return ({ swings }) => {
    const { corners, triangle, fromRest } = measure(parts);
    // The corners of a straight line span no plane.
    if (fromRest === IDENTITY) return IDENTITY;
    const keyed = first.keys ? pick(pointsAt(swings), corners) : triangle;
    const bent = keyed.map((point) => benders.reduce((at, { warp }) => warp(swings)?.(at) ?? at, point));
    return multiply(spanning(bent as unknown as Triangle), fromRest);
  };
}
