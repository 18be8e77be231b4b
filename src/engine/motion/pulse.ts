import { lerp, wrap } from '../math';
import { LEVELS_PER_SECOND, type Levels, levelsOf, loudness, onsets } from './levels';

export const WINDOW_FRAMES = 8 * LEVELS_PER_SECOND;
const FEWEST_FRAMES = 3 * LEVELS_PER_SECOND;
export const FRAMES_PER_MINUTE = 60 * LEVELS_PER_SECOND;
const SLOWEST = 68;
const FASTEST = 185;
/** About -66 dB. */
const SILENCE = 0.0005;

/** A steady beat. All are in frames of the levels that it was found in. */
export interface Pulse {
  readonly period: number;
  /** One of the beats. */
  readonly beat: number;
  /** The first and the last onset that is loud enough to be one. */
  readonly from: number;
  readonly to: number;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

const between = (values: readonly number[], at: number): number =>
  lerp(values[Math.floor(at)] ?? 0, values[Math.floor(at) + 1] ?? 0, at % 1);

function bestOf(from: number, to: number, step: number, score: (value: number) => number): number {
  let [best, bestScore] = [from, -Infinity];
  for (let value = from; value <= to; value += step) {
    const scored = score(value);
    if (scored > bestScore) [best, bestScore] = [value, scored];
  }
  return best;
}

/** Scores a tempo by how like itself the signal is over the next four beats: 1 at best, near 0 for noise. */
function likeness(signal: readonly number[]): (bpm: number) => number {
  const average = mean(signal);
  const centred = Float64Array.from(signal, (value) => value - average);
  const byLag = Array.from({ length: Math.ceil((4 * FRAMES_PER_MINUTE) / SLOWEST) + 2 }, (_, lag) => {
    let sum = 0;
    for (let i = lag; i < centred.length; i++) sum += (centred[i] as number) * (centred[i - lag] as number);
    return sum;
  });
  // The half beat settles ties with a tempo of two thirds, as music mostly divides by two.
  const lags = [0.5, 1, 2, 3, 4];
  const weigh = (beats: number, bpm: number) =>
    between(byLag, (beats * FRAMES_PER_MINUTE) / bpm) * (beats < 1 ? 0.25 : 1);
  return (bpm) => lags.reduce((sum, beats) => sum + weigh(beats, bpm), 0) / (4 * (byLag[0] || 1));
}

/** The mean of a signal on a grid. */
function onGrid(signal: readonly number[], period: number, beat: number): number {
  let [sum, count] = [0, 0];
  for (let at = wrap(beat, period); at < signal.length; at += period, count++) sum += between(signal, at);
  return sum / count;
}

const bestBeat = (signal: readonly number[], period: number): number =>
  bestOf(0, period, 0.5, (beat) => onGrid(signal, period, beat));

/** The bands as one signal. Hi-hats mark the off-beats, so the high band counts for little. */
const mix = ({ low, mid, high }: Levels, midWeight = 0.7, highWeight = 0.15): number[] =>
  low.map((value, i) => value + midWeight * (mid[i] ?? 0) + highWeight * (high[i] ?? 0));

/** Whether what sounds halfway between the beats of a slow tempo is a beat too, and not an off-beat. */
function hasBackbeat(levels: Levels, period: number, beat: number): boolean {
  /** The loudness of the hit at this part of the beat, without what was sounding before it. */
  const hit = (power: readonly number[], part: number) => {
    const around = (...slips: number[]) =>
      mean(slips.map((slip) => onGrid(power, period, beat + part * period + slip)));
    return Math.sqrt(Math.max(0, around(-2, -1, 0, 1, 2) - around(-6, -5, -4)));
  };
  const drums = mix(levels, 0.5, 0.02);
  const { high } = levels;
  // A snare is weaker than the kick, but has off-beats of its own on both sides.
  const divided = Math.min(hit(high, 0.25), hit(high, 0.75)) > 0.25 * Math.max(hit(high, 0), hit(high, 0.5));
  return hit(drums, 0.5) > (divided ? 0.35 : 0.78) * hit(drums, 0);
}

/** Finds the beat in up to eight seconds of levels. Silence, noise and held notes have none. */
export function findPulse(levels: Levels): Pulse | null {
  if (levels.low.length < FEWEST_FRAMES) return null;
  const loud = levelsOf((band) => loudness(levels[band]));
  const sharp = mix(levelsOf((band) => onsets(loud[band])));
  // A little blur forgives a drummer, and beats that fall between two frames.
  const strength = sharp.map((now, i) => (2 * now + (sharp[i - 1] ?? 0) + (sharp[i + 1] ?? 0)) / 4);

  const score = likeness(strength);
  const likeliest = bestOf(SLOWEST, FASTEST, 0.25, score);
  if (score(likeliest) < 0.17) return null;
  const rough = FRAMES_PER_MINUTE / likeliest;
  const fine = bestOf(rough * 0.99, rough * 1.01, rough / 1000, (each) =>
    onGrid(strength, each, bestBeat(strength, each)),
  );
  const slow = likeliest >= 2 * SLOWEST ? 2 * fine : fine;
  const period =
    FRAMES_PER_MINUTE / slow <= FASTEST / 2 && hasBackbeat(levels, slow, bestBeat(strength, slow)) ? slow / 2 : slow;

  const beat = bestBeat(strength, period);
  const height = onGrid(strength, period, beat);
  const background = mean(mix(loud));
  if (height < Math.max(SILENCE, 0.06 * background)) return null;
  const isOnset = (value: number) => value > height / 3;
  return { period, beat, from: strength.findIndex(isOnset), to: strength.findLastIndex(isOnset) };
}
