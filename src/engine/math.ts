import type { Point } from '../ports/geometry';

export const TAU = 2 * Math.PI;
export const RADIANS = Math.PI / 180;

/** The low limit wins when the limits cross. */
export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** A remainder that is never negative. */
export const wrap = (value: number, period: number): number => value - period * Math.floor(value / period);

/** Eases from 0 to 1 and holds outside that range. */
export function smooth(t: number): number {
  const u = clamp(t, 0, 1);
  return u * u * (3 - 2 * u);
}
