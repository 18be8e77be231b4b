import type { BodyClip } from '../../ports/pose';
import { wrap } from '../math';

/** The value of every channel of a clip at one moment. */
export type Stance = Record<keyof BodyClip, number>;

// biome-ignore format: one line to a part of the body
export const REST: Readonly<Stance> = {
  rise: 0, shift: 0, spin: 0, shrink: 0,
  lean: 0, squash: 0,
  tilt: 0, nod: 0, peer: 0,
  ears: 0, earLeft: 0, earRight: 0, antenna: 0, tail: 0,
  arms: 0, armLeft: 0, armRight: 0, stretchLeft: 0, stretchRight: 0, reach: 0,
  kick: 0, stride: 0,
};

export const CHANNELS = Object.keys(REST);

/** A body that has spun right round is upright again, and must not spin back. */
export const upright = (stance: Stance): Stance => ({ ...stance, spin: wrap(stance.spin + 180, 360) - 180 });
