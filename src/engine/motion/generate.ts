import type { Ease, KeyedCurve } from '../../ports/curve';
import type { BoneCategory, MotionCurve, Posture, ProcMotionParams } from '../../ports/motion';
import { valueAt } from '../animation/curve';
import { memo } from '../memo';
import { ROUTINES, type Routine } from './moves';
import { CATEGORY_OF, CHANNELS, type Channel } from './posture';

export const LOOP_BEATS = 8;
const MOVE_BEATS = 2;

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

const EASES: Record<MotionCurve, Ease> = { sharp: 'sharp', 'ease-in-out': 'inOut', 'ease-out': 'out' };

const DANCE_CURVES: { [C in BoneCategory]?: MotionCurve } = {
  arm: 'ease-out',
  center: 'sharp',
  waist: 'sharp',
  footIk: 'sharp',
};

/** How far behind the chest a part breathes, in breaths. */
const LAGS: { [C in BoneCategory]?: number } = { allParent: 0.25, head: 0.1, arm: 0.25, emotion: 0.25 };

export const curveOf = (routine: Routine, { interpOverride }: ProcMotionParams, category: BoneCategory): MotionCurve =>
  interpOverride === 'auto' ? (routine !== 'idle' && DANCE_CURVES[category]) || 'ease-in-out' : interpOverride;

/** One channel's curve, with its times in loops of the mode. This is the one place where the switches apply. */
function curveFor({ routine, params, pose, gain, faceGain }: Plan, channel: Channel): KeyedCurve {
  const category = CATEGORY_OF[channel];
  const isFace = category === 'blink' || (category === 'emotion' && channel !== 'perk');
  const shown = params.boneToggles[category] ? (isFace ? faceGain : gain) : 0;
  const posed = (params.vpdApplyEnabled && pose?.[channel]) || 0;
  const ease = EASES[curveOf(routine, params, category)];
  const moves = ROUTINES[routine];
  const length = routine === 'idle' ? 1 : MOVE_BEATS / LOOP_BEATS;
  return {
    keys: moves.flatMap(({ [channel]: tenths = [0] }, move) =>
      tenths.map((value, index) => ({
        at: (move + index / tenths.length) * length,
        value: shown * ((value / 10) * params.intensity + posed) || 0,
        ease,
      })),
    ),
    period: moves.length * length,
    delay: routine === 'idle' ? LAGS[category] : 0,
  };
}

/** The breath or the dance as a curve for each channel of a posture. */
const bakeMotion = memo((plan: Plan) => CHANNELS.map((channel) => [channel, curveFor(plan, channel)] as const));

/** The posture at `phase`, which counts whole loops of the mode. */
export function generate(plan: Plan, phase: number): Posture {
  const posture = { ...CATEGORY_OF } as unknown as Posture;
  for (const [channel, curve] of bakeMotion(plan)) posture[channel] = valueAt(curve, phase);
  return posture;
}
