import { TAU } from '../math';

export const LEVELS_PER_SECOND = 100;

export const BANDS = ['low', 'mid', 'high'] as const;

/** The mean power of a sound, 100 times a second: below 400 Hz, from there to 2 kHz, and above. */
export type Levels = Readonly<Record<(typeof BANDS)[number], number[]>>;

export const levelsOf = (band: (name: keyof Levels) => number[]): Levels => ({
  low: band('low'),
  mid: band('mid'),
  high: band('high'),
});

/** A filter of two poles, which takes one sample a call. */
function lowPass(hz: number, sampleRate: number): (sample: number) => number {
  const rate = 1 - Math.exp((-TAU * hz) / sampleRate);
  const poles = { first: 0, second: 0 };
  return (sample) => {
    poles.first += (sample - poles.first) * rate;
    poles.second += (poles.first - poles.second) * rate;
    return poles.second;
  };
}

export function measureLevels(samples: ArrayLike<number>, sampleRate: number): Levels {
  const levels = levelsOf(() => []);
  const [toLow, toMid] = [lowPass(400, sampleRate), lowPass(2000, sampleRate)];
  const hop = sampleRate / LEVELS_PER_SECOND;
  for (let frame = 1, i = 0; Math.round(frame * hop) <= samples.length; frame++) {
    const sum = { low: 0, mid: 0, high: 0 };
    for (const end = Math.round(frame * hop); i < end; i++) {
      const sample = Number.isFinite(samples[i]) ? (samples[i] as number) : 0;
      const low = toLow(sample) ** 2;
      const notHigh = toMid(sample) ** 2;
      // Powers are subtracted, not signals, because the filters delay what they pass.
      sum.low += low;
      sum.mid += notHigh - low;
      sum.high += sample * sample - notHigh;
    }
    for (const band of BANDS) levels[band].push(Math.max(0, sum[band] / hop));
  }
  return levels;
}

/** The loudness at each frame: over 30 ms, which is longer than one cycle of a bass note. */
export const loudness = (power: readonly number[]): number[] =>
  power.map((now, i) => Math.sqrt((now + (power[i - 1] ?? now) + (power[i - 2] ?? now)) / 3));

/** How much louder each frame is than those just before it. */
export const onsets = (loud: readonly number[]): number[] =>
  loud.map((now, i) => Math.max(0, now - Math.max(loud[i - 2] ?? now, loud[i - 3] ?? 0, loud[i - 4] ?? 0)));
