import type { BodyClip, Track } from '../../ports/pose';
import { lerp, smooth, TAU } from '../math';

/** Every period of a track divides this. */
export const LONGEST_LOOP_MS = 16_000;

/** The value of every channel of a clip at one moment. */
export type Stance = Record<keyof BodyClip, number>;

// biome-ignore format: one line to a part of the body
const REST: Readonly<Stance> = {
  rise: 0, shift: 0, spin: 0, shrink: 0,
  lean: 0, squash: 0,
  tilt: 0, nod: 0, peer: 0,
  ears: 0, earLeft: 0, earRight: 0, antenna: 0, tail: 0,
  arms: 0, armLeft: 0, armRight: 0, stretchLeft: 0, stretchRight: 0, reach: 0,
  kick: 0, stride: 0,
};

export const CHANNELS = Object.keys(REST);

/** Waves and looping keys follow `time`, in ms. Keys that play once follow `progress`, from 0 to 1. */
export function trackAt(track: Track, time: number, progress: number): number {
  if (typeof track === 'number') return track;
  if (!('through' in track)) return track[0] + track[1] * Math.sin((TAU * (time % track[2])) / track[2]);
  const { through, period } = track;
  const at = period ? ((time % period) / period) * through.length : progress * (through.length - 1);
  const key = Math.floor(at);
  return lerp(through[key] ?? 0, through[(key + 1) % through.length] ?? 0, smooth(at - key));
}

export function addClip(stance: Stance, clip: BodyClip, time: number, progress: number): Stance {
  for (const [channel, track] of Object.entries(clip))
    stance[channel as keyof Stance] += trackAt(track, time, progress);
  return stance;
}

export const stanceAt = (clip: BodyClip, time: number, progress: number): Stance =>
  addClip({ ...REST }, clip, time, progress);
