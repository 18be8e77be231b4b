import type { SnapshotFrom } from 'xstate';
import type { PetState } from '../ports/pet';
import type { PoseVariant } from '../ports/pose';
import { type Base, isBusy, type MotionMode, type Pose } from '../vocabulary';
import type { petMachine } from './pet';
import { leadingSource, statusOf } from './sources';
import type { Region } from './types';

export type PetSnapshot = SnapshotFrom<typeof petMachine>;

/** A claim on the picture. */
export interface PoseRule {
  readonly rule: 'body' | 'waking' | 'busy' | 'dizzy' | 'reaction' | 'sleep' | 'typing' | 'mood' | 'idle';
  readonly pose: Pose;
  readonly variant?: PoseVariant;
  /** The region whose finite phase this is. */
  readonly region?: Region | false;
}

/** A region's state, and the state inside that. */
function pathIn(snapshot: PetSnapshot, region: Region | 'gesture' | 'motion'): string[] {
  const value = (snapshot.value as Record<string, string | Record<string, string>>)[region] ?? '';
  return typeof value === 'string' ? [value] : Object.entries(value).flat();
}

function baseOf(snapshot: PetSnapshot): Base {
  const status = statusOf(snapshot.context.sources);
  return !isBusy(status) && pathIn(snapshot, 'activity')[0] === 'asleep' ? 'sleeping' : status;
}

export const baseVariantOf = (snapshot: PetSnapshot): PoseVariant | undefined =>
  baseOf(snapshot) === 'sleeping' ? undefined : leadingSource(snapshot.context.sources)?.variant;

/** Every rule that holds now, by priority. The first gives the rendered pose. */
export function poseRules(snapshot: PetSnapshot): [PoseRule, ...PoseRule[]] {
  const { mood, moodVariant, emotion, emotionVariant } = snapshot.context;
  const variant = baseVariantOf(snapshot);
  const base = baseOf(snapshot);
  const [body, bodyStep] = pathIn(snapshot, 'body');
  const [activity, activityStep] = pathIn(snapshot, 'activity');
  const [reaction] = pathIn(snapshot, 'reaction');
  const bodyPose = (bodyStep === 'impact' || bodyStep === 'peeking' ? bodyStep : body) as Pose;
  const cue = activityStep === 'cue';

  const rules: PoseRule[] = [];
  const claim = (
    holds: unknown,
    rule: PoseRule['rule'],
    pose: Pose,
    region?: PoseRule['region'],
    variant?: PoseVariant,
  ) => holds && rules.push({ rule, pose, region, variant });
  claim(body !== 'grounded', 'body', bodyPose, !['held', 'airborne', 'away'].includes(bodyPose) && 'body');
  claim(activity === 'waking', 'waking', 'waking', 'activity');
  claim(isBusy(base), 'busy', cue ? 'clapping' : base, cue && 'activity', cue ? undefined : variant);
  claim(reaction === 'dizzy', 'dizzy', 'dizzy', 'reaction');
  claim(reaction === 'playing', 'reaction', emotion, 'reaction', emotionVariant);
  claim(base === 'sleeping', 'sleep', 'sleeping');
  claim(activity === 'drowsy', 'sleep', 'drowsy');
  claim(base === 'typing', 'typing', 'typing', false, variant);
  claim(mood, 'mood', mood as Pose, false, moodVariant);
  claim(true, 'idle', 'idle', false, base === 'idle' ? variant : undefined);
  return rules as [PoseRule, ...PoseRule[]];
}

/** The public state for a snapshot of the pet's chart. */
export function selectState(snapshot: PetSnapshot): PetState {
  const { mood, facing, sources } = snapshot.context;
  const base = baseOf(snapshot);
  const [{ pose, variant }] = poseRules(snapshot);
  return {
    pose,
    ...(variant && { variant: variant.name }),
    base,
    body: pathIn(snapshot, 'body')[0] as PetState['body'],
    gesture: pathIn(snapshot, 'gesture')[0] as PetState['gesture'],
    mood,
    motion: pathIn(snapshot, 'motion')[0] as MotionMode,
    facing,
    progress: (base === 'sleeping' ? null : leadingSource(sources)?.progress) ?? null,
  };
}
