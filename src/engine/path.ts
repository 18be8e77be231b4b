import type { Point, Rect } from '../ports/geometry';

const PAIR = /(-?[\d.]+)[\s,]*(-?[\d.]+)/g;

const round = (value: number): number => Math.round(value * 100) / 100;

/** Moves every anchor and control point of a path of absolute M, L, Q, C and Z commands. */
export const mapPath = (path: string, move: (point: Point) => Point): string =>
  path.replace(PAIR, (_, x, y) => {
    const to = move({ x: +x, y: +y });
    return `${round(to.x)} ${round(to.y)}`;
  });

/** The point at `t` on a Bézier curve of any degree. */
const along = (points: Point[], t: number): Point =>
  points.length > 1
    ? along(
        points.slice(1).map((to, i) => {
          const from = points[i] as Point;
          return { x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t };
        }),
        t,
      )
    : (points[0] as Point);

/** The path as polylines, one for each subpath. A closed one ends on its first point. */
export function flattenPath(path: string, stepsPerCurve = 12, stepsPerLine = 1): Point[][] {
  const lines: Point[][] = [];
  let line: Point[] = [];
  for (const command of path.match(/[MLQCZ][^MLQCZ]*/g) ?? []) {
    const points = [...command.matchAll(PAIR)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
    const degree = Math.max(1, 'MLQC'.indexOf(command.charAt(0)));
    if (command[0] === 'M') {
      line = points.splice(0, 1);
      lines.push(line);
    }
    if (command[0] === 'Z') points.push(line[0] as Point);
    while (points.length) {
      const curve = [...line.slice(-1), ...points.splice(0, degree)];
      const steps = degree > 1 ? stepsPerCurve : stepsPerLine;
      for (let i = 1; i <= steps; i++) line.push(along(curve, i / steps));
    }
  }
  return lines;
}

export function pathBounds(path: string): Rect {
  const points = flattenPath(path).flat();
  let [x, y, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    x = Math.min(x, point.x);
    y = Math.min(y, point.y);
    right = Math.max(right, point.x);
    bottom = Math.max(bottom, point.y);
  }
  return { x, y, width: right - x, height: bottom - y };
}
