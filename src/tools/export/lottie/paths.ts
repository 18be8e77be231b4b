import { eachCurve } from '../../../engine/path';
import type { Point } from '../../../ports/geometry';
import { apply, IDENTITY, type Matrix } from '../../../render/matrix';

type Pair = [x: number, y: number];

/** One subpath as Lottie has it: its vertices, and the handles into and out of each, measured from the vertex. */
export interface Bezier {
  c: boolean;
  readonly v: Pair[];
  readonly i: Pair[];
  readonly o: Pair[];
}

export const rounded = (value: number, digits = 2): number => Math.round(value * 10 ** digits) / 10 ** digits || 0;

export const pairOf = ({ x, y }: Point): Pair => [rounded(x), rounded(y)];

/** The handle that leads `share` of the way from a vertex to a control point. */
const handle = (from: Point, to: Point, share: number): Pair =>
  pairOf({ x: share * (to.x - from.x), y: share * (to.y - from.y) });

const startingAt = (point: Point): Bezier => ({ c: false, v: [pairOf(point)], i: [[0, 0]], o: [[0, 0]] });

/** A path of absolute M, L, Q, C and Z commands, through a transform. */
export function beziersOf(path: string, matrix: Matrix = IDENTITY): Bezier[] {
  const beziers: Bezier[] = [];
  let [start, at]: [Point, Point] = [apply(matrix, { x: 0, y: 0 }), apply(matrix, { x: 0, y: 0 })];
  eachCurve(path, (points, letter) => {
    const curve = points.map((point) => apply(matrix, point));
    const end = curve.at(-1) as Point;
    if (letter === 'M') start = end;
    if (letter === 'M' || beziers.at(-1)?.c !== false) {
      at = start;
      beziers.push(startingAt(start));
    }
    const bezier = beziers.at(-1) as Bezier;
    if (letter === 'Z') close(bezier);
    if (letter === 'M' || letter === 'Z') return;
    // A quadratic is the cubic whose handles reach two thirds of the way to its one control point.
    const share = [0, 0, 2 / 3, 1][curve.length] as number;
    bezier.o[bezier.o.length - 1] = handle(at, curve[0] as Point, share);
    bezier.v.push(pairOf(end));
    bezier.i.push(handle(end, curve.at(-2) ?? end, share));
    bezier.o.push([0, 0]);
    at = end;
  });
  return beziers;
}

/** Lottie draws the closing piece itself, so a last vertex that lies on the first gives way to it. */
function close(bezier: Bezier): void {
  const { v, i, o } = bezier;
  bezier.c = true;
  if (v.length < 2 || `${v[0]}` !== `${v.at(-1)}`) return;
  i[0] = i.pop() as Pair;
  v.pop();
  o.pop();
}

/** A mask is one subpath, so several are joined by bridges that have no width. */
export function joined(beziers: readonly Bezier[]): Bezier {
  const whole: Bezier = { c: true, v: [], i: [], o: [] };
  const add = (vertex: Pair, into: Pair = [0, 0], out: Pair = [0, 0]) => {
    whole.v.push(vertex);
    whole.i.push(into);
    whole.o.push(out);
  };
  for (const { v, i, o } of beziers) {
    for (const [index, vertex] of v.entries()) add(vertex, index ? i[index] : undefined, o[index]);
    add(v[0] as Pair, i[0]);
    add(whole.v[0] as Pair);
  }
  return beziers.length === 1 ? { ...(beziers[0] as Bezier), c: true } : whole;
}
