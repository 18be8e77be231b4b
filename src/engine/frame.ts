import type { Character, Colors, Rig, Role } from '../ports/character';
import type { Frame } from '../ports/frame';
import type { Transform } from '../ports/geometry';
import { armsOf } from './characters/arms';
import { tapSquash } from './clips/body';
import { nextFlourish } from './clips/flourish';
import { isLookStill, type Look, nextBodyChange, nextFaceChange, sampleLook, sampleRig } from './look';
import { clamp } from './math';
import { memo } from './memo';
import { type Motion, motionFace, motionPeriod, sampleMotion, wantsEveryFrame } from './motion/state';
import { POSE_TABLE, posePeriod, shownTraits } from './poses';
import type { Situation } from './situation';
import { type Swings, swingsAreLively } from './swing/state';

/** When the picture changes after a frame. */
export interface Pace {
  /** When something other than a steady loop next moves, in ms on the timeline. */
  readonly changesAt: number;
  /** The same for the body, its props and its effects alone: not for blinks, morphs, the gaze or a voice. */
  readonly bodyChangesAt: number;
  /** The same for blinks, morphs and the gaze alone. */
  readonly faceChangesAt: number;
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
  // An arm that the pose has stretched is holding or showing something, so the breath and the dance hardly move it.
  for (const role of ['armLeft', 'armRight'] as const) {
    const [posed, added] = [combine(a[role]), combine(b[role])];
    const share = 1 / Math.max(1, posed.scaleY) ** 2;
    const rotation = posed.rotation + share * added.rotation;
    sum[role] = { ...sum[role], rotation, scaleY: posed.scaleY + share * (added.scaleY - 1) };
  }
  return sum;
}

function jointsOf(character: Character, rig: Rig): Frame['joints'] {
  const joints: Record<string, Transform> = {};
  for (const { id, role, slide = Infinity, turn } of character.joints) {
    const free = combine(role && rig[role]);
    const moved = turn ? { ...free, rotation: clamp(free.rotation, ...turn) } : free;
    const share = Math.min(1, slide / (Math.hypot(moved.x, moved.y) || 1));
    joints[id] = share < 1 ? { ...moved, x: moved.x * share, y: moved.y * share } : moved;
  }
  for (const arm of armsOf(character)) {
    // A hand keeps its shape while its arm stretches.
    if (arm?.hand) joints[arm.hand.id] = combine({ scaleY: 1 / (joints[arm.shoulder.id] as Transform).scaleY });
  }
  return joints;
}

/** A pet's colours with a variant's palette under them. The same three give the same object, so nothing is repainted. */
const colorsOf = memo((palette: Colors) =>
  memo((character: Character) =>
    memo((colors: Colors) => ({
      ...Object.fromEntries(Object.entries(palette).filter(([name]) => !(name in character.palette))),
      ...colors,
    })),
  ),
);

/** The pose's clip with the breath or the dance on top. */
export const rigAt = (situation: Situation, look: Look, motion: Motion, time: number): Rig =>
  addRigs(sampleRig(look, situation, time), sampleMotion(motion, situation, time).rig);

/** The chain of cause in its order: pose clip, breath or dance, joints, swing, face, effects. `steady` leaves out blinks and flourishes. */
export function composeFrame(
  situation: Situation,
  look: Look,
  motion: Motion,
  swings: Frame['swings'],
  time: number,
  steady = look.steady,
): Frame {
  const { poseSince, eye, gaze, squashedAt, variant, baseVariant, walkingSince, ducked, ...shown } = situation;
  const { rig, ...seen } = sampleLook({ ...look, steady }, situation, time);
  const { palette } = shownTraits(situation);
  const movement = sampleMotion(motion, situation, time, seen.face.gaze);
  return {
    bounds: null,
    ...shown,
    ...seen,
    ...(variant && { variant: variant.name }),
    ...(walkingSince !== undefined && { walking: true }),
    ...(palette && { colors: colorsOf(palette)(situation.character)(situation.colors) }),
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
  if (time >= (nextFlourish(situation, time)?.start ?? Infinity)) return 0;
  const period = motionPeriod(motion, situation, time);
  if (period === null || isLookStill(situation)) return period ?? 0;
  const own = posePeriod(shownTraits(situation));
  const longer = Math.max(period, own);
  return longer % own || longer % period ? 0 : longer;
}

export function paceOf(situation: Situation, look: Look, motion: Motion, swings: Swings, time: number): Pace {
  if (situation.reducedMotion)
    return { changesAt: Infinity, bodyChangesAt: Infinity, faceChangesAt: Infinity, steady: 'still' };
  const bodyChangesAt = swingsAreLively(swings) ? time : nextBodyChange(look, situation, time);
  const faceChangesAt = nextFaceChange(look, situation, time);
  const changesAt = Math.min(bodyChangesAt, faceChangesAt);
  if (wantsEveryFrame(motion, situation, time)) return { changesAt, bodyChangesAt, faceChangesAt, steady: 'smooth' };
  return {
    changesAt,
    bodyChangesAt,
    faceChangesAt,
    steady: isLookStill(situation) && motionPeriod(motion, situation, time) === 0 ? 'still' : 'slow',
  };
}
