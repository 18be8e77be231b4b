import { cached } from '../../engine/memo';
import { flattenPath } from '../../engine/path';
import type { Point, Rect } from '../../ports/geometry';
import type { Matrix } from '../../render/matrix';
import type { Shape } from '../../render/shapes';

export type Edges = readonly [left: number, top: number, right: number, bottom: number];

/** A mitre reaches up to four half widths from its corner. */
const MITRE_REACH = 2;
const DIRECTIONS = Array.from({ length: 24 }, (_, i) => ({
  x: Math.cos((i * Math.PI) / 12),
  y: Math.sin((i * Math.PI) / 12),
}));

export const join = (a: Edges, b: Edges): Edges => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

export const overlap = (a: Edges, b: Edges): Edges => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

export const isEmpty = ([left, top, right, bottom]: Edges): boolean => !(left <= right && top <= bottom);

/** How far some points reach in each of 24 directions, and the point that does. */
export const extremesOf = (points: readonly Point[]) =>
  DIRECTIONS.map(({ x, y }) => {
    const best = { reach: -Infinity, point: points[0] as Point };
    for (const point of points) {
      const reach = x * point.x + y * point.y;
      if (reach <= best.reach) continue;
      best.reach = reach;
      best.point = point;
    }
    return best;
  });

const rims = cached<Point[]>(512);

/** The outermost points of a path. Under any transform they reach to within 1% of its size as far as it does. */
const rimOf = (path: string): Point[] =>
  rims(path, () => extremesOf(flattenPath(path, 4).flat()).flatMap(({ point }) => point ?? []));

const cornersOf = ({ x, y, width, height }: Rect): Point[] =>
  [x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y })));

function edgesAround(points: readonly Point[], [a, b, c, d, e, f]: Matrix, margin = 0): Edges {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, a * x + c * y + e);
    right = Math.max(right, a * x + c * y + e);
    top = Math.min(top, b * x + d * y + f);
    bottom = Math.max(bottom, b * x + d * y + f);
  }
  const [across, down] = [margin * Math.hypot(a, c), margin * Math.hypot(b, d)];
  return [left - across, top - down, right + across, bottom + down];
}

export type Painted = Omit<Shape, 'key' | 'layer' | 'layerMatrix'>;

/** The box of what a shape paints, in art units. */
export function edgesOf({ path, matrix, stroke, strokeWidth, lineJoin, clips = [], image }: Painted): Edges {
  const line = stroke ? strokeWidth * (lineJoin === 'miter' ? MITRE_REACH : 0.5) : 0;
  const whole = edgesAround(image ? [...cornersOf(image), ...rimOf(path)] : rimOf(path), matrix, line);
  return clips.reduce((edges, clip) => overlap(edges, edgesAround(rimOf(clip.path), matrix)), whole);
}
