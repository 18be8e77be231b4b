import { check, checkNumber } from '../../check';
import { wrap } from '../math';
import { LEVELS_PER_SECOND, levelsOf, measureLevels } from './levels';
import { FRAMES_PER_MINUTE, findPulse, WINDOW_FRAMES } from './pulse';

export interface DetectedBeats {
  /** Beats a minute to one decimal, not quantised, or null when there is no beat. The median, if the tempo varies. */
  readonly bpm: number | null;
  /** In ms from the first sample. */
  readonly beats: number[];
}

/** Finds the tempo and the beats in one channel of sound. It needs three seconds, and is at its best from eight. */
export function detectBeats(samples: ArrayLike<number>, sampleRate: number): DetectedBeats {
  check(typeof samples === 'object' && Number.isInteger(samples?.length), 'samples', 'an array of numbers', samples);
  checkNumber('sampleRate', sampleRate, 4000);
  const levels = measureLevels(samples, sampleRate);
  const tempos: number[] = [];
  const frames: number[] = [];
  for (let done = 0; done < levels.low.length; done += WINDOW_FRAMES) {
    // The last window reaches back, so that it is as long as the others.
    const start = Math.max(0, Math.min(done, levels.low.length - WINDOW_FRAMES));
    const pulse = findPulse(levelsOf((band) => levels[band].slice(start, start + WINDOW_FRAMES)));
    if (!pulse) continue;
    const { period, beat, from, to } = pulse;
    tempos.push(FRAMES_PER_MINUTE / period);
    // Where the sound runs on from the window before, so does the grid.
    const first = start && from < 1.5 * period ? -period / 2 : from - period / 4;
    for (let at = first + wrap(beat - first, period); at < to + period / 4; at += period) {
      if (start + at > (frames.at(-1) ?? -Infinity) + period / 2) frames.push(start + at);
    }
  }
  const median = tempos.sort((a, b) => a - b)[tempos.length >> 1];
  return {
    bpm: median ? Math.round(median * 10) / 10 : null,
    beats: frames.map((frame) => Math.max(0, Math.round((frame * 1000) / LEVELS_PER_SECOND))),
  };
}
