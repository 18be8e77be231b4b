import { RADIANS } from '../engine/math';
import type { Point } from '../ports/geometry';

/** A 2D transform in the order that SVG's `matrix()` and the canvas's `transform()` take. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** `outer` applied after `inner`. */
export const multiply = ([a, b, c, d, e, f]: Matrix, inner: Matrix): Matrix => [
  a * inner[0] + c * inner[1],
  b * inner[0] + d * inner[1],
  a * inner[2] + c * inner[3],
  b * inner[2] + d * inner[3],
  a * inner[4] + c * inner[5] + e,
  b * inner[4] + d * inner[5] + f,
];

/** Scales, then turns (degrees clockwise) about `pivot`, then moves by `x`, `y`. */
export function place(
  x: number,
  y: number,
  scaleX = 1,
  scaleY = scaleX,
  rotation = 0,
  pivot: Point = { x: 0, y: 0 },
): Matrix {
  const cos = Math.cos(rotation * RADIANS);
  const sin = Math.sin(rotation * RADIANS);
  const [a, b, c, d] = [cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY];
  return [a, b, c, d, x + pivot.x - a * pivot.x - c * pivot.y, y + pivot.y - b * pivot.x - d * pivot.y];
}

export const apply = ([a, b, c, d, e, f]: Matrix, { x, y }: Point): Point => ({
  x: a * x + c * y + e,
  y: b * x + d * y + f,
});

/** Enough digits for a pet 1000 px tall. */
export const round = (value: number): number => Math.round(value * 1000) / 1000;

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** The factor by which a transform changes areas. It is negative for a mirror image. */
export const areaOf = ([a, b, c, d]: Matrix): number => a * d - b * c;

/** The transform that undoes this one. A flattened transform has none, and gives the identity. */
export function invert(matrix: Matrix): Matrix {
  const [a, b, c, d, e, f] = matrix;
  const area = areaOf(matrix);
  if (Math.abs(area) < 1e-9) return IDENTITY;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

/** As the value of a `transform` attribute or property. */
export const matrixText = (matrix: Matrix): string => `matrix(${matrix.map(round)})`;
