import type { BoneCategory, MotionCurve, Posture, ProcMotionParams } from '../../ports/motion';
import { lerp, smooth, wrap } from '../math';
import { ROUTINES, type Routine } from './moves';
import { CATEGORY_OF, postureOf } from './posture';

export const LOOP_BEATS = 8;

/** The length of one loop at speed 1. */
export const loopMs = (routine: Routine, bpm: number): number =>
  routine === 'idle' ? 4000 : (LOOP_BEATS * 60_000) / bpm;

/** What to generate. */
export interface Plan {
  readonly routine: Routine;
  readonly params: ProcMotionParams;
  readonly pose: Partial<Posture> | null;
  /** How much of it shows in the body, and in the face. */
  readonly gain: number;
  readonly faceGain: number;
}

const EASE: Record<MotionCurve, (t: number) => number> = {
  sharp: (t) => smooth(smooth(t)),
  'ease-in-out': smooth,
  'ease-out': (t) => t * (2 - t),
};

const DANCE_CURVES: { [C in BoneCategory]?: MotionCurve } = {
  arm: 'ease-out',
  center: 'sharp',
  waist: 'sharp',
  footIk: 'sharp',
};

/** How far behind the chest a part breathes, in breaths. */
const LAGS: { [C in BoneCategory]?: number } = { allParent: 0.25, head: 0.1, arm: 0.25, emotion: 0.25 };

const STILL = [0];

export const curveOf = (routine: Routine, { interpOverride }: ProcMotionParams, category: BoneCategory): MotionCurve =>
  interpOverride === 'auto' ? (routine !== 'idle' && DANCE_CURVES[category]) || 'ease-in-out' : interpOverride;

/** The posture at `phase`, which counts whole loops of the mode. This is the one place where the switches apply. */
export function generate({ routine, params, pose, gain, faceGain }: Plan, phase: number): Posture {
  const moves = ROUTINES[routine];
  return postureOf((channel) => {
    const category = CATEGORY_OF[channel];
    const shown = category === 'blink' || (category === 'emotion' && channel !== 'perk') ? faceGain : gain;
    if (!shown || !params.boneToggles[category]) return 0;
    const place = routine === 'idle' ? phase - (LAGS[category] ?? 0) : (phase * LOOP_BEATS) / 2;
    const index = Math.floor(place);
    const keys = moves[wrap(index, moves.length)]?.[channel] ?? STILL;
    const step = (place - index) * keys.length;
    const key = Math.floor(step);
    const next = keys[key + 1] ?? moves[wrap(index + 1, moves.length)]?.[channel]?.[0] ?? 0;
    const tenths = lerp(keys[key] ?? next, next, EASE[curveOf(routine, params, category)](step - key));
    return shown * ((tenths / 10) * params.intensity + ((params.vpdApplyEnabled && pose?.[channel]) || 0));
  });
}
