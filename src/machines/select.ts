import type { SnapshotFrom } from 'xstate';
import type { PetState } from '../ports/pet';
import { type Base, isBusy, type MotionMode, type Pose } from '../vocabulary';
import { leadingSource, statusOf } from './base';
import type { petMachine } from './pet';
import type { Region } from './types';

export type PetSnapshot = SnapshotFrom<typeof petMachine>;

/** A claim on the picture. */
export interface PoseRule {
  readonly rule: 'body' | 'waking' | 'busy' | 'dizzy' | 'reaction' | 'sleep' | 'typing' | 'mood' | 'idle';
  readonly pose: Pose;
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

/** Every rule that holds now, by priority. The first gives the rendered pose. */
export function poseRules(snapshot: PetSnapshot): [PoseRule, ...PoseRule[]] {
  const { mood, emotion } = snapshot.context;
  const base = baseOf(snapshot);
  const [body, bodyStep] = pathIn(snapshot, 'body');
  const [activity, activityStep] = pathIn(snapshot, 'activity');
  const [reaction] = pathIn(snapshot, 'reaction');
  const bodyPose = (bodyStep === 'impact' || bodyStep === 'peeking' ? bodyStep : body) as Pose;
  const cue = activityStep === 'cue';

  const rules: PoseRule[] = [];
  const claim = (holds: unknown, rule: PoseRule['rule'], pose: Pose, region?: PoseRule['region']) =>
    holds && rules.push({ rule, pose, region });
  claim(body !== 'grounded', 'body', bodyPose, !['held', 'airborne', 'away'].includes(bodyPose) && 'body');
  claim(activity === 'waking', 'waking', 'waking', 'activity');
  claim(isBusy(base), 'busy', cue ? 'clapping' : base, cue && 'activity');
  claim(reaction === 'dizzy', 'dizzy', 'dizzy', 'reaction');
  claim(reaction === 'playing', 'reaction', emotion, 'reaction');
  claim(base === 'sleeping', 'sleep', 'sleeping');
  claim(activity === 'drowsy', 'sleep', 'drowsy');
  claim(base === 'typing', 'typing', 'typing');
  claim(mood, 'mood', mood as Pose);
  claim(true, 'idle', 'idle');
  return rules as [PoseRule, ...PoseRule[]];
}

/** The public state for a snapshot of the pet's chart. */
export function selectState(snapshot: PetSnapshot): PetState {
  const { mood, facing, sources } = snapshot.context;
  const base = baseOf(snapshot);
  return {
    pose: poseRules(snapshot)[0].pose,
    base,
    body: pathIn(snapshot, 'body')[0] as PetState['body'],
    gesture: pathIn(snapshot, 'gesture')[0] as PetState['gesture'],
    mood,
    motion: pathIn(snapshot, 'motion')[0] as MotionMode,
    facing,
    progress: (base === 'sleeping' ? null : leadingSource(sources)?.progress) ?? null,
  };
}
