import { lerp } from './math';

/** Rates of the critically damped springs, in rad/s. */
export const GAZE_RATE = 13;
export const MORPH_RATE = 8;

/** After this many radians a spring is within 1% of its target, and counts as settled. */
const SETTLED = 6.8;

export const settleMs = (rate: number): number => (SETTLED * 1000) / rate;

/** A distance from the target, and a velocity per second. */
export type Spring = readonly [offset: number, velocity: number];

/** A critically damped spring `ms` later, in closed form, so the frame rate cannot matter. */
export function springAfter([offset, velocity]: Spring, rate: number, ms: number): Spring {
  if (ms >= settleMs(rate)) return [0, 0];
  const seconds = Math.max(0, ms) / 1000;
  const push = velocity + rate * offset;
  const decay = Math.exp(-rate * seconds);
  return [(offset + push * seconds) * decay, (velocity - rate * push * seconds) * decay];
}

/** How far a morph has come, from 0 to 1. */
export const morphAfter = (ms: number): number => 1 - springAfter([1, 0], MORPH_RATE, ms)[0];

/** Blends every field of two records of numbers. */
export function blend<T extends { [K in keyof T]: number }>(from: T, to: T, t: number): T {
  if (t === 1) return to;
  const mixed = { ...to };
  for (const key in to) mixed[key] = lerp(from[key], to[key], t) as T[typeof key];
  return mixed;
}
