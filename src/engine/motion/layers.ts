import type { Posture, ProcMotionParams } from '../../ports/motion';
import { lerp, smooth } from '../math';
import { generate } from './generate';
import type { Routine } from './moves';
import { postureOf } from './posture';

/** One beat at the fastest tempo, so that a correction is over before the next beat. */
export const BLEND_MS = 300;

/** A loop that began at `origin` and repeats every `period`, both in ms. */
export interface Loop {
  readonly origin: number;
  readonly period: number;
}

/** One steady way of moving. Every change makes a new layer, which fades in over those before it. */
export interface Layer extends Loop {
  readonly routine: Routine;
  readonly params: ProcMotionParams;
  /** How much of it shows in the body, and in the face. */
  readonly gain: number;
  readonly faceGain: number;
  readonly pose: Partial<Posture> | null;
}

/** Older layers, newest first, each with the time when it began to fade. */
export type Fading = readonly (readonly [Layer, number])[];

/** Changes a loop's period and keeps its phase, which is then rounded to `steps` a loop if they are given. */
export function retime(loop: Loop, period: number, time: number, steps?: number): Loop {
  if (!steps && period === loop.period) return loop;
  const phase = (time - loop.origin) / loop.period;
  return { period, origin: time - (steps ? Math.round(phase * steps) / steps : phase) * period };
}

export function blendAt(layer: Layer, [older, ...rest]: Fading, time: number): Posture {
  const { routine, params, origin, period, gain, faceGain, pose } = layer;
  const posture = generate(routine, params, (time - origin) / period, pose, gain, faceGain);
  if (!older || time - older[1] >= BLEND_MS) return posture;
  const from = blendAt(older[0], rest, time);
  const weight = smooth((time - older[1]) / BLEND_MS);
  return postureOf((channel) => lerp(from[channel], posture[channel], weight));
}
