import type { BodyClip } from '../../ports/pose';
import { keyed, type Moment, valueIn } from '../animation/curve';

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

/** `duration` is the length in ms of evenly spaced values that play once. */
export function addClip(stance: Stance, clip: BodyClip, moment: Moment, duration = 0): Stance {
  for (const [channel, curve] of Object.entries(clip))
    stance[channel as keyof Stance] += valueIn(keyed(curve, duration), moment);
  return stance;
}

export const stanceAt = (clip: BodyClip, moment: Moment, duration: number): Stance =>
  addClip({ ...REST }, clip, moment, duration);
