import type { Curve, Ease, Key, KeyedCurve } from '../../ports/curve';
import { clamp, lerp, smooth, wrap } from '../math';

/** Each takes the share of the time between two keys, and gives the share of the way. */
export const EASES: Readonly<Record<Ease, (t: number) => number>> = {
  linear: (t) => t,
  in: (t) => t * t,
  out: (t) => t * (2 - t),
  inOut: smooth,
  sine: (t) => (1 - Math.cos(Math.PI * t)) / 2,
  sharp: (t) => smooth(smooth(t)),
  step: Math.floor,
};

/** Any curve as timed keys. `duration` is the length in ms of evenly spaced values that play once. */
export function keyed(curve: Curve, duration: number): KeyedCurve {
  if (typeof curve === 'number') return { keys: [{ at: 0, value: curve }] };
  if ('through' in curve) {
    const { through, period } = curve;
    const gap = period ? period / through.length : duration / (through.length - 1);
    return { keys: through.map((value, i) => ({ at: i * gap, value })), period };
  }
  if (!('length' in curve)) return curve;
  const [middle, amplitude, period] = curve;
  const peak = (quarters: number, value: number): Key => ({ at: (quarters * period) / 4, value, ease: 'sine' });
  return { keys: [peak(1, middle + amplitude), peak(3, middle - amplitude)], period };
}

/** A curve that plays once keeps its first value before its keys, and its last value after them. */
export function valueAt({ keys, period = 0, delay = 0 }: KeyedCurve, time: number): number {
  const first = keys[0] as Key;
  const at = period ? first.at + wrap(time - delay - first.at, period) : time - delay;
  let next = 1;
  for (let end = keys.length; next < end; ) {
    const middle = (next + end) >> 1;
    if ((keys[middle] as Key).at <= at) next = middle + 1;
    else end = middle;
  }
  const from = keys[next - 1] as Key;
  const to = keys[next] ?? (period ? first : from);
  if (from.value === to.value) return from.value;
  const leaves = from.at + (from.hold ?? 0);
  const arrives = to === first ? to.at + period : to.at;
  const share = at <= leaves ? 0 : clamp((at - leaves) / (arrives - leaves), 0, 1);
  return lerp(from.value, to.value, EASES[to.ease ?? 'inOut'](share));
}

/** Curves by the name of the channel that each one moves. */
export type Curves<Channel extends string = string> = { readonly [Name in Channel]?: KeyedCurve };

export const keyedAll = <Channel extends string>(
  curves: { readonly [Name in Channel]?: Curve },
  duration: number,
): Curves<Channel> =>
  Object.fromEntries(
    Object.entries(curves).map(([name, curve]) => [name, keyed(curve as Curve, duration)]),
  ) as Curves<Channel>;

/** The two times that curves follow, in ms. */
export interface Moment {
  /** Loops follow the pet's own time, so that pets in the same pose can share them. */
  readonly time: number;
  /** Keys that play once follow the time since they began. */
  readonly played: number;
}

export const valueIn = (curve: KeyedCurve, { time, played }: Moment): number =>
  valueAt(curve, curve.period ? time : played);

/** Adds each curve's value to its channel, and returns `values`. */
export function addCurves<Values extends Record<string, number>>(
  values: Values,
  curves: Curves,
  moment: Moment,
): Values {
  const sums: Record<string, number> = values;
  for (const name in curves) sums[name] = (sums[name] ?? 0) + valueIn(curves[name] as KeyedCurve, moment);
  return values;
}

/** No loop is played as one if it is longer than this, in ms. */
const LONGEST_LOOP_MS = 32_000;

/** The time in ms after which loops of these periods line up again: 0 for no loops, and Infinity if it is too long. */
export function commonPeriod(periods: readonly number[]): number {
  const longest = Math.max(0, ...periods);
  if (!longest) return 0;
  for (let length = longest; length <= LONGEST_LOOP_MS; length += longest) {
    if (periods.every((period) => !period || Math.abs(length / period - Math.round(length / period)) < 1e-6))
      return length;
  }
  return Infinity;
}

/** When a curve that plays once has come to rest, in ms. It is 0 for a loop or a constant. */
export const endOf = ({ keys, period, delay = 0 }: KeyedCurve): number =>
  period || keys.length < 2 ? 0 : (keys.at(-1) as Key).at + delay;

/** The same timing between other values: `low` where the curve has 0, and `high` where it has 1. */
export const between = (timing: KeyedCurve, low: number, high: number): KeyedCurve => ({
  ...timing,
  keys: timing.keys.map((key) => ({ ...key, value: lerp(low, high, key.value) })),
});

/** The same curve, taking `factor` times as long. */
export const stretched = ({ keys, period, delay }: KeyedCurve, factor: number): KeyedCurve => ({
  keys: keys.map((key) => ({ ...key, at: key.at * factor, ...(key.hold && { hold: key.hold * factor }) })),
  ...(period && { period: period * factor }),
  ...(delay && { delay: delay * factor }),
});
