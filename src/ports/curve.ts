/**
 * How a value arrives at a key. `in` speeds up, as a blow does, and `out` slows down. `inOut` does both, `sine` does both
 * more evenly, and `sharp` does both more abruptly. `step` jumps at the key's time.
 */
export type Ease = 'linear' | 'in' | 'out' | 'inOut' | 'sine' | 'sharp' | 'step';

/** A value at a time. */
export interface Key {
  /** In ms. */
  readonly at: number;
  readonly value: number;
  /** How it arrives from the key before. Default: `inOut`. */
  readonly ease?: Ease;
  /** How long it stays before it leaves for the next key, in ms. Default: 0. */
  readonly hold?: number;
}

/** Keys in order of time. They play once, or with a `period` they loop, and the last leads back to the first. */
export interface KeyedCurve {
  readonly keys: readonly Key[];
  /** In ms. */
  readonly period?: number;
  /** Makes every key this many ms later, for a part that trails behind another. */
  readonly delay?: number;
}

/**
 * One number over time. Besides timed keys, there are three short ways to write one: a constant, a sine wave, and
 * values that are evenly spaced over a `period`, or else over the pose's duration.
 */
export type Curve =
  | KeyedCurve
  | number
  | readonly [middle: number, amplitude: number, periodMs: number]
  | { readonly through: readonly number[]; readonly period?: number };
