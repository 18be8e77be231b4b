import type { SnapshotFrom } from 'xstate';
import type { PetState } from '../ports/pet';
import type { PoseVariant } from '../ports/pose';
import { type Base, isBusy, type Pose } from '../vocabulary';
import type { petMachine } from './pet';
import { leadingSource } from './sources';
import type { Region } from './types';

export type PetSnapshot = SnapshotFrom<typeof petMachine>;

/** A reason to show a pose. */
export interface PoseRule {
  readonly rule: 'body' | 'waking' | 'busy' | 'dizzy' | 'reaction' | 'sleep' | 'typing' | 'mood' | 'idle';
  readonly pose: Pose;
  readonly variant?: PoseVariant;
  /** The run id, when the pose is a phase that plays a clip. */
  readonly run?: number;
}

/** A region's state, and the state inside that. */
function pathIn(snapshot: PetSnapshot, region: Region | 'motion'): string[] {
  const value = snapshot.value[region];
  return typeof value === 'string' ? [value] : (Object.entries(value)[0] as string[]);
}

/** The status that leads, unless the pet is asleep. */
export function selectBase(snapshot: PetSnapshot): { pose: Base; variant?: PoseVariant; progress: number | null } {
  const { status = 'idle', variant, progress = null } = leadingSource(snapshot.context.sources) ?? {};
  const sleeps = !isBusy(status) && snapshot.value.activity === 'asleep';
  return sleeps ? { pose: 'sleeping', progress: null } : { pose: status, variant, progress };
}

/** Each state of the body has a pose of its own name, and so have two states inside them. */
function bodyPose(snapshot: PetSnapshot): Omit<PoseRule, 'rule'> {
  const [state, inner] = pathIn(snapshot, 'body');
  const { body: latest } = snapshot.context.runs;
  const pose = (inner === 'impact' || inner === 'peeking' ? inner : state) as Pose;
  const playsClip = state !== 'airborne' && latest.pose === pose;
  return playsClip ? latest : { pose };
}

/** Every rule that holds now, by priority. The first gives the pose that is shown. */
export function poseRules(snapshot: PetSnapshot): [PoseRule, ...PoseRule[]] {
  const { mood, moodVariant, runs } = snapshot.context;
  const { pose: base, variant } = selectBase(snapshot);
  const [activity, withinActivity] = pathIn(snapshot, 'activity');
  const { reaction } = snapshot.value;

  const rules: PoseRule[] = [];
  if (pathIn(snapshot, 'body')[0] !== 'grounded') rules.push({ rule: 'body', ...bodyPose(snapshot) });
  if (activity === 'waking') rules.push({ rule: 'waking', ...runs.activity });
  if (withinActivity === 'cue') rules.push({ rule: 'busy', ...runs.activity });
  else if (isBusy(base)) rules.push({ rule: 'busy', pose: base, variant });
  if (reaction === 'dizzy') rules.push({ rule: 'dizzy', ...runs.reaction });
  if (reaction === 'playing') rules.push({ rule: 'reaction', ...runs.reaction });
  if (base === 'sleeping') rules.push({ rule: 'sleep', pose: base });
  if (activity === 'drowsy') rules.push({ rule: 'sleep', pose: 'drowsy' });
  if (base === 'typing') rules.push({ rule: 'typing', pose: base, variant });
  if (mood) rules.push({ rule: 'mood', pose: mood, variant: moodVariant });
  rules.push({ rule: 'idle', pose: 'idle', variant: base === 'idle' ? variant : undefined });
  return rules as [PoseRule, ...PoseRule[]];
}

/** The public state for a snapshot of the pet's chart. */
export function selectState(snapshot: PetSnapshot): PetState {
  const { mood, facing } = snapshot.context;
  const { pose: base, progress } = selectBase(snapshot);
  const [{ pose, variant }] = poseRules(snapshot);
  return {
    pose,
    ...(variant && { variant: variant.name }),
    base,
    body: pathIn(snapshot, 'body')[0] as PetState['body'],
    gesture: snapshot.value.gesture,
    mood,
    motion: pathIn(snapshot, 'motion')[0] as PetState['motion'],
    facing,
    progress,
  };
}
