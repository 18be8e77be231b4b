import type { Point } from '../ports/geometry';
import type { PetEvent } from '../ports/pet';
import type { PoseVariant } from '../ports/pose';
import type { Emotion, Facing, MotionMode, Pose, Status } from '../vocabulary';

export interface Source {
  readonly source: string;
  readonly status: Status;
  readonly progress: number | null;
  /** The charts carry a variant along, but decide by the pose that it extends. */
  readonly variant?: PoseVariant;
  readonly label?: string;
}

/** The settings and surroundings that the chart's guards and delays read. */
export interface Policy {
  readonly sleepAfterMs: number | null;
  readonly peeks: boolean;
  readonly reducedMotion: boolean;
  readonly fixed: boolean;
  readonly visible: boolean;
}

/** The regions that have finite phases. */
export type Region = 'activity' | 'body' | 'reaction';

/** One entry into a finite phase. */
export interface Run {
  /** Never used twice. */
  readonly run: number;
  readonly pose: Pose;
  readonly variant?: PoseVariant;
}

export interface Context extends Policy {
  readonly seed: number;
  /** Oldest first. */
  readonly sources: readonly Source[];
  readonly mood: Emotion | null;
  readonly moodVariant?: PoseVariant;
  readonly facing: Facing;
  /** The emotion that is playing, or played last. */
  readonly emotion: Emotion;
  readonly emotionVariant?: PoseVariant;
  readonly taps: number;
  /** The last ordinary reaction to a tap. */
  readonly lastTap: Emotion | null;
  /** Each region's latest run. */
  readonly runs: Readonly<Record<Region, Run>>;
  /** How the latest flight began. */
  readonly launch: Launch;
}

/** A throw, a straight drop, or the drop after a respawn, which cannot miss. */
export type Launch = Point | 'drop' | 'respawn';

type Command =
  | ({ type: 'status' } & Source)
  | { type: 'mood'; mood: Emotion | null; variant?: PoseVariant }
  | { type: 'react'; emotion: Emotion; variant?: PoseVariant }
  | { type: 'away'; away: boolean }
  | { type: 'walk'; to: number | null; side: Facing; duration: number; stroll: boolean }
  | { type: 'place' }
  | { type: 'motion'; mode: MotionMode }
  | { type: 'beat' }
  | { type: 'policy'; policy: Policy };

/** Only `gesture` hears these. `shakes` is true for the change of direction that makes the pet dizzy. */
type RawInput =
  | { type: 'pointer.down' | 'pointer.drag' | 'pointer.cancel' | 'pointer.shake' | 'key.enter' }
  | { type: 'pointer.up'; side: Facing; launch: Launch }
  | { type: 'pointer.cross'; side: Facing; shakes: boolean }
  | { type: 'key.arrow'; side: Facing; shakes: boolean; launch: Launch | null };

/** What an input or a status meant. `stir` puts sleep off, and `wake` also ends it. */
export type Intent =
  | { type: 'stir' | 'wake' | 'grab' | 'shake' | 'recall' }
  | { type: 'tap' | 'turn' | 'hop' | 'steer'; side: Facing }
  | { type: 'launch'; launch: Launch };

export type Completion = {
  type: 'clip.done' | 'flight.impact' | 'flight.rebound' | 'flight.landed' | 'flight.missed';
  run: number;
};

export type ChartEvent = Command | RawInput | Intent | Completion;

/** What states mean, for those who read a snapshot. */
export type Tag = 'busy' | 'needsUser' | 'sleepy' | 'walking' | 'offPlatform' | 'reeling';

/** What the chart tells the runtime: a public event, that a reaction completed, or that a tap only squashed. */
export interface Notice {
  readonly type: PetEvent['type'] | 'completed' | 'squashed';
}

export type ClipInput = Run;

export interface FlightInput {
  readonly run: number;
  readonly launch: Launch;
}
