import type { Character, Rig, Role } from '../ports/character';
import type { Frame } from '../ports/frame';
import type { Transform } from '../ports/geometry';
import type { Loop } from '../ports/renderer';
import { tapSquash } from './clips/body';
import { isLookStill, type Look, nextLookChange, sampleLook, sampleRig } from './look';
import { type Motion, motionFace, motionPeriod, sampleMotion, wantsEveryFrame } from './motion/state';
import { POSE_TABLE, posePeriod, shownTraits } from './poses';
import type { Situation } from './situation';
import { type Swings, swingsAreLively } from './swing/state';

/** When the picture changes after a frame. */
export interface Pace {
  /** When something other than a steady loop next moves, in ms on the timeline. */
  readonly changesAt: number;
  /** How the steady loops want to be drawn. */
  readonly steady: 'still' | 'slow' | 'smooth';
}

const combine = (a: Partial<Transform> = {}, b: Partial<Transform> = {}): Transform => ({
  x: (a.x ?? 0) + (b.x ?? 0),
  y: (a.y ?? 0) + (b.y ?? 0),
  rotation: (a.rotation ?? 0) + (b.rotation ?? 0),
  scaleX: (a.scaleX ?? 1) * (b.scaleX ?? 1),
  scaleY: (a.scaleY ?? 1) * (b.scaleY ?? 1),
});

function addRigs(a: Rig, b: Rig): Rig {
  const sum = { ...a };
  for (const role of Object.keys(b) as Role[]) sum[role] = combine(a[role], b[role]);
  return sum;
}

const jointsOf = ({ joints }: Character, rig: Rig): Frame['joints'] =>
  Object.fromEntries(joints.map(({ id, role }) => [id, combine(role && rig[role])]));

/** The pose's clip with the breath or the dance on top. */
export const rigAt = (situation: Situation, look: Look, motion: Motion, time: number): Rig =>
  addRigs(sampleRig(look, situation, time), sampleMotion(motion, situation, time).rig);

/** The chain of cause in its order: pose clip, breath or dance, joints, swing, face, effects. */
export function composeFrame(
  situation: Situation,
  look: Look,
  motion: Motion,
  swings: Frame['swings'],
  time: number,
): Frame {
  const { poseSince, eye, gaze, squashedAt, variant, baseVariant, walkingSince, ducked, ...shown } = situation;
  const { rig, ...seen } = sampleLook(look, situation, time);
  const movement = sampleMotion(motion, situation, time, seen.face.gaze);
  return {
    bounds: null,
    ...shown,
    ...seen,
    ...(variant && { variant: variant.name }),
    ...(walkingSince !== undefined && { walking: true }),
    time,
    corePose: POSE_TABLE[situation.pose].core,
    poseTime: time - poseSince,
    squash: tapSquash(situation, time),
    face: motionFace(motion, situation, movement, seen.face),
    joints: jointsOf(situation.character, addRigs(rig, movement.rig)),
    swings,
  };
}

/** The period in ms with which all steady motion repeats, or 0 when there is none or its parts never line up. */
export function periodOf(situation: Situation, motion: Motion, time: number): number {
  const period = motionPeriod(motion, situation, time);
  if (period === null || isLookStill(situation)) return period ?? 0;
  const own = posePeriod(shownTraits(situation));
  const longer = Math.max(period, own);
  return longer % own || longer % period ? 0 : longer;
}

/** Of a loop's evenly spaced steps, the one nearest to `time`. */
export const stepNear = <Step>({ start, period }: Loop, steps: readonly Step[], time: number): Step =>
  steps[Math.round(((time - start) / period) * steps.length) % steps.length] as Step;

export function paceOf(situation: Situation, look: Look, motion: Motion, swings: Swings, time: number): Pace {
  if (situation.reducedMotion) return { changesAt: Infinity, steady: 'still' };
  const changesAt = swingsAreLively(swings) ? time : nextLookChange(look, situation, time);
  if (wantsEveryFrame(motion, situation, time)) return { changesAt, steady: 'smooth' };
  return {
    changesAt,
    steady: isLookStill(situation) && motionPeriod(motion, situation, time) === 0 ? 'still' : 'slow',
  };
}
