import type { Point, Rect } from '../ports/geometry';
import { lerp } from './math';

const PAIR = /(-?[\d.]+)[\s,]*(-?[\d.]+)/g;

const round = (value: number): number => Math.round(value * 100) / 100;

/** Moves every anchor and control point of a path of absolute M, L, Q, C and Z commands. */
export const mapPath = (path: string, move: (point: Point) => Point): string =>
  path.replace(PAIR, (_, x, y) => {
    const to = move({ x: +x, y: +y });
    return `${round(to.x)} ${round(to.y)}`;
  });

/** The point at `t` on a Bézier curve of any degree. */
export const along = (points: Point[], t: number): Point =>
  points.length > 1
    ? along(
        points.slice(1).map((to, i) => ({
          x: lerp((points[i] as Point).x, to.x, t),
          y: lerp((points[i] as Point).y, to.y, t),
        })),
        t,
      )
    : (points[0] as Point);

/** Visits each move, line, curve and close of a path, with its control points and then its end. A close has none. */
export function eachCurve(path: string, visit: (points: Point[], letter: string) => void): void {
  for (const command of path.match(/[MLQCZ][^MLQCZ]*/g) ?? []) {
    const points = [...command.matchAll(PAIR)].map(([, x, y]) => ({ x: +(x as string), y: +(y as string) }));
    let letter = command[0] as string;
    do {
      visit(points.splice(0, Math.max(1, 'MLQC'.indexOf(letter))), letter);
      // A command may go on with more points, and after a move those are lines.
      if (letter === 'M') letter = 'L';
    } while (points.length);
  }
}

/** The path as polylines, one for each subpath. A closed one ends on its first point. */
export function flattenPath(path: string, stepsPerCurve = 12, stepsPerLine = 1): Point[][] {
  const lines: Point[][] = [];
  eachCurve(path, (points, letter) => {
    const line = lines.at(-1) ?? [];
    const curve = [...line.slice(-1), ...(points[0] ? points : line.slice(0, 1))];
    const steps = points[1] ? stepsPerCurve : stepsPerLine;
    if (letter === 'M') lines.push(points);
    else for (let i = 1; i <= steps; i++) line.push(along(curve, i / steps));
  });
  return lines;
}

export function pathBounds(path: string): Rect {
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of flattenPath(path).flat()) {
    x = Math.min(x, point.x);
    y = Math.min(y, point.y);
    right = Math.max(right, point.x);
    bottom = Math.max(bottom, point.y);
  }
  return { x, y, width: right - x, height: bottom - y };
}
