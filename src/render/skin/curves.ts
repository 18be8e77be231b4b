import { distance } from '../../engine/math';
import { along, eachCurve } from '../../engine/path';
import type { Point } from '../../ports/geometry';

/** One subpath, as its first point and then three more for each short piece: at a third, two thirds and the end. */
export interface Thread {
  readonly points: readonly Point[];
  readonly closed: boolean;
}

/** A piece of this length, in art units, follows the sharpest bend of a limb. */
const LONGEST_PIECE = 4;
/** A curve far larger than the box is cut into no more pieces than this. */
const MOST_PIECES = 48;

function addCurve(points: Point[], controls: readonly Point[]): void {
  const curve = [points.at(-1) as Point, ...controls];
  const length = controls.reduce((sum, point, i) => sum + distance(point, curve[i] as Point), 0);
  const steps = 3 * Math.min(MOST_PIECES, Math.ceil(length / LONGEST_PIECE) || 1);
  for (let i = 1; i <= steps; i++) points.push(along(curve, i / steps));
}

/** Cuts a path into short pieces, each given by points that lie on it, since a control point may lie on another limb. */
export function threadsOf(path: string): Thread[] {
  const threads: { points: Point[]; closed: boolean }[] = [];
  eachCurve(path, (points, letter) => {
    if (letter === 'M') {
      threads.push({ points, closed: false });
      return;
    }
    const last = threads.at(-1);
    if (last?.closed) threads.push({ points: last.points.slice(0, 1), closed: false });
    const thread = threads.at(-1) as (typeof threads)[number];
    const start = thread.points[0] as Point;
    thread.closed = letter === 'Z';
    if (!thread.closed) addCurve(thread.points, points);
    else if (distance(start, thread.points.at(-1) as Point) > 0.01) addCurve(thread.points, [start]);
  });
  return threads;
}

const text = (x: number, y: number) => `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`;

/** The control point next to `a` of the cubic that passes through four evenly timed points. */
const control = (a: Point, b: Point, c: Point, d: Point) =>
  text((-5 * a.x + 18 * b.x - 9 * c.x + 2 * d.x) / 6, (-5 * a.y + 18 * b.y - 9 * c.y + 2 * d.y) / 6);

/** Path data through the points of some threads. It is made of curves, so it stays smooth at any size. */
export function pathThrough(threads: readonly Thread[]): string {
  let path = '';
  for (const { points, closed } of threads) {
    const first = points[0] as Point;
    path += `M${text(first.x, first.y)}`;
    for (let i = 0; i + 3 < points.length; i += 3) {
      const [a, b, c, d] = points.slice(i, i + 4) as [Point, Point, Point, Point];
      path += `C${control(a, b, c, d)} ${control(d, c, b, a)} ${text(d.x, d.y)}`;
    }
    if (closed) path += 'Z';
  }
  return path;
}
