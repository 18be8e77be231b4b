import type { Character, Part } from '../../ports/character';
import type { Point } from '../../ports/geometry';
import type { Swing } from '../../ports/swing';
import { distance } from '../math';
import { flattenPath } from '../path';
import { keyed, type Values } from './parameters';
import type { Warp } from './warp';

/** A subpath as points on it: its start, then three evenly spaced on each cubic. */
export interface Outline {
  readonly points: readonly Point[];
  readonly end: 'Z' | '';
}

/** Enough for a smooth bend, whole for 1 to 3 segments, and few enough to round off where a stretch ends. */
export const DRAWING_STEPS = 18;
/** Samples on each command, enough to cut it into 1, 2 or 4 cubics. */
const SAMPLES = 12;
const NUMBER = /-?[\d.]+/g;

const FRACTIONS = Array.from({ length: 100 }, (_, i) => `${i < 10 ? '.0' : '.'}${i} `);

/** Two decimals and a space. Printing a whole number is several times cheaper than printing a fraction. */
function text(value: number): string {
  const hundredths = (Math.abs(value) * 100 + 0.5) | 0;
  return (value < 0 ? '-' : '') + ((hundredths / 100) | 0) + FRACTIONS[hundredths % 100];
}

/** Cuts a path into cubics short enough to follow a bend that is `length` long. */
export function outlinesOf(path: string, length: number): Outline[] {
  return path.split(/(?=M)/).flatMap((subpath) =>
    flattenPath(subpath, SAMPLES, SAMPLES).map((line) => {
      const points = line.slice(0, 1);
      const gap = (i: number) => distance(line[i] as Point, line[i + SAMPLES / 2] as Point);
      for (let i = 0; i + SAMPLES < line.length; i += SAMPLES) {
        const span = (gap(i) + gap(i + SAMPLES / 2)) / length;
        const stride = span > 1 ? 1 : span > 0.55 ? 2 : 4;
        if (span > 1e-9) for (let k = stride; k <= SAMPLES; k += stride) points.push(line[i + k] as Point);
      }
      return { points, end: subpath.includes('Z') ? 'Z' : '' };
    }),
  );
}

/** The control point next to `a` of the cubic through four evenly spaced points. */
const control = (a: Point, b: Point, c: Point, d: Point): string =>
  text(3 * b.x - 1.5 * c.x + (2 * d.x - 5 * a.x) / 6) + text(3 * b.y - 1.5 * c.y + (2 * d.y - 5 * a.y) / 6);

/** Moves points that lie on the curve and draws through them, which is truer than moving control points. */
export function warpOutlines(outlines: readonly Outline[], warp: Warp): string {
  let path = '';
  for (const { points, end } of outlines) {
    let a = warp(points[0] as Point);
    path += `M${text(a.x)}${text(a.y)}`;
    for (let i = 1; i < points.length; i += 3) {
      const b = warp(points[i] as Point);
      const c = warp(points[i + 1] as Point);
      const d = warp(points[i + 2] as Point);
      path += `C${control(a, b, c, d)}${control(d, c, b, a)}${text(d.x)}${text(d.y)}`;
      a = d;
    }
    path += end;
  }
  return path;
}

export const ownerOf = ({ swings }: Character, name: string): Swing | undefined =>
  swings?.find(({ motions }) => motions.some(({ parameters }) => parameters.includes(name)));

/** The part's path between its key shapes, or its plain path when it has none. */
export function keyedPath(character: Character, { path, keys }: Part, values: Values): string {
  if (!keys) return path;
  const at = keys.parameters.map((name) => keyed(ownerOf(character, name), values, name));
  const sums: number[] = [];
  keys.paths.forEach((key, index) => {
    const weight = at.reduce(
      (w, value, axis) => w * Math.max(0, 1 - Math.abs((Math.floor(index / 3 ** axis) % 3) - 1 - value)),
      1,
    );
    if (weight)
      key.match(NUMBER)?.forEach((number, i) => {
        sums[i] = (sums[i] ?? 0) + weight * +number;
      });
  });
  let next = 0;
  return (keys.paths[0] as string).replace(/-?[\d.]+[\s,]*/g, () => text(sums[next++] as number));
}
