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

/** The point at `t` on a Bézier curve of any degree, whose points are those from `first` to `last`. */
export function along(points: Point[], t: number, first = 0, last = points.length - 1): Point {
  if (first >= last) return points[first] as Point;
  const from = along(points, t, first, last - 1);
  const to = along(points, t, first + 1, last);
  return { x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) };
}

/** Visits each move, line, curve and close of a path, with its control points and then its end. A close has none. */
export function eachCurve(path: string, visit: (points: Point[], letter: string) => void): void {
  for (const command of path.match(/[MLQCZ][^MLQCZ]*/g) ?? []) {
    const numbers = command.match(/-?[\d.]+/g) ?? [];
    const points: Point[] = [];
    for (let i = 1; i < numbers.length; i += 2) points.push({ x: Number(numbers[i - 1]), y: Number(numbers[i]) });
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
  for (const line of flattenPath(path)) {
    for (const point of line) {
      x = Math.min(x, point.x);
      y = Math.min(y, point.y);
      right = Math.max(right, point.x);
      bottom = Math.max(bottom, point.y);
    }
  }
  return { x, y, width: right - x, height: bottom - y };
}
