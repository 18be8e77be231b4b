import type { BoneCategory, MotionCurve, Posture, ProcMotionParams } from '../../ports/motion';
import { lerp, smooth, wrap } from '../math';
import { ROUTINES, type Routine } from './moves';
import { CATEGORY_OF, postureOf } from './posture';

export const BREATH_MS = 4000;
export const LOOP_BEATS = 8;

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
const LAGS: { [C in BoneCategory]?: number } = {
  allParent: 0.25,
  upper: 0.8,
  head: 0.1,
  arm: 0.15,
  wrist: 0.25,
  emotion: 0.15,
};

const STILL = [0];

export const curveOf = (routine: Routine, { interpOverride }: ProcMotionParams, category: BoneCategory): MotionCurve =>
  interpOverride === 'auto' ? (routine !== 'idle' && DANCE_CURVES[category]) || 'ease-in-out' : interpOverride;

/** The posture at `phase`, which counts whole loops of the mode. This is the one place where the switches apply. */
export function generate(
  routine: Routine,
  params: ProcMotionParams,
  phase: number,
  pose?: Partial<Posture> | null,
  gain = 1,
  faceGain = 1,
): Posture {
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
