import type { Key } from '../../ports/curve';
import { loop, pulses } from './timing';

// The timing of each piece of work, from 0 to 1. `between` gives each part of the body its own range of it.

const heavyBlow = (at: number): Key[] => [
  { at: at - 250, value: 0, hold: 125 },
  { at, value: 1, ease: 'in' },
];
const quickTap = (at: number): Key[] => [
  { at, value: 1, ease: 'in' },
  { at: at + 125, value: 0.45, ease: 'out' },
];
const BLOWS = [500, 1250, 2000];
const TAPS = [4375, 4625, 4875, 5125, 5375];

/** The hammer is up at 0 and lands at 1: three heavy blows, a pause, quick taps, and a look at the work. */
export const STRIKE = loop(
  8000,
  ...BLOWS.flatMap(heavyBlow),
  { at: 2375, value: 1 / 3, hold: 1500 },
  { at: 4250, value: 0 },
  ...TAPS.flatMap(quickTap),
  { at: 5625, value: 0.55, hold: 1250 },
  { at: 7125, value: 2 / 9, hold: 800 },
);

/** Sparks fly as the hammer lands, and fewer from a tap. */
export const SPARK = loop(
  8000,
  ...BLOWS.flatMap((at) => [
    { at: at - 125, value: 0 },
    { at, value: 1 },
    { at: at + 250, value: 0 },
  ]),
  ...pulses(125, ...TAPS).map((key) => ({ ...key, value: 0.67 * key.value })),
);

/** It looks one way with a hand on its chin, and at 1 the other way. */
export const PONDER = loop(
  8000,
  { at: 0, value: 0, hold: 4500 },
  { at: 5000, value: 1, hold: 2000 },
  { at: 7500, value: 0 },
);

/** The hand goes up to scratch the head while `PONDER` is at 1. */
export const SCRATCH = loop(
  8000,
  { at: 0, value: 0, hold: 4750 },
  ...[5000, 5500, 6000, 6500, 7000].flatMap((at) => [
    { at, value: 0.82 },
    { at: at + 250, value: 1 },
  ]),
  { at: 7500, value: 0 },
);

/** Strokes of a pencil that grow shorter, and a pause. */
export const SCRIBBLE = loop(
  2000,
  ...[0, 1, 2, 3].flatMap((stroke) => [
    { at: 250 * stroke, value: stroke / 9 },
    { at: 250 * stroke + 125, value: 1 - stroke / 9 },
  ]),
  { at: 1000, value: 4 / 9, hold: 875 },
);

/** It peers ahead at 1, and then behind. */
export const SCAN = loop(4000, { at: 0, value: 1, hold: 1500 }, { at: 2500, value: 0, hold: 1000 });

/** It stoops for a closer look at each end of `SCAN`. */
export const STOOP = loop(2000, { at: 0, value: 0 }, { at: 500, value: 1, hold: 500 }, { at: 1500, value: 0 });

/** A steady way along, as of eyes on a line of text, and a quick return. */
export const ALONG = loop(
  2000,
  { at: 0, value: 0 },
  { at: 1000, value: 2 / 3, ease: 'linear' },
  { at: 1500, value: 1, ease: 'out', hold: 250 },
);

/** A hand is highest at 1. It waves twice, and is then held out. */
export const WAVE = loop(
  2000,
  { at: 0, value: 1 },
  ...pulses(250, 500),
  { at: 1000, value: 1 },
  { at: 1250, value: 2 / 3, hold: 500 },
);

/** A parcel is lifted, held up, and lowered. */
export const HEAVE = loop(2000, { at: 250, value: 0 }, { at: 750, value: 1, hold: 500 }, { at: 1750, value: 0 });

/** The bump as a parcel is caught. */
export const CATCH = loop(
  2000,
  { at: 500, value: 0 },
  { at: 750, value: 1 },
  { at: 1000, value: 1 / 3, ease: 'linear' },
  { at: 1250, value: 0, ease: 'out' },
);

/** Three strokes of a broom, and a rest. */
export const SWEEP = loop(
  2000,
  { at: 0, value: 1 },
  { at: 250, value: 0 },
  { at: 500, value: 1 },
  { at: 750, value: 0 },
  { at: 1000, value: 1 },
  { at: 1250, value: 0.55, hold: 500 },
);

/** It trips, lies at 1, and picks itself up. */
export const STUMBLE = loop(
  4000,
  { at: 500, value: 0 },
  { at: 1000, value: 1, ease: 'in', hold: 1000 },
  { at: 2500, value: 2 / 3, ease: 'in' },
  { at: 3500, value: 0, ease: 'out' },
);

/** A loop that is at 1 for a while, from `from` to `to`. Getting there and back each take `ms`. */
export const gesture = (period: number, from: number, to: number, ms = 500) =>
  loop(period, { at: from - ms, value: 0 }, { at: from, value: 1, hold: to - from }, { at: to + ms, value: 0 });
