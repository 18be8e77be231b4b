import type { Actor } from 'xstate';
import type { Timeline } from '../../engine/timeline';
import type { eyesMachine } from '../../machines/eyes';
import type { petMachine } from '../../machines/pet';
import type { Source } from '../../machines/types';
import type { PetInput } from '../../ports/input';
import type { MotionPatch } from '../../ports/motion';
import type { PetSettings } from '../../ports/pet';
import type { PoseVariant } from '../../ports/pose';
import type { Clip } from '../../ports/renderer';
import type { Emotion } from '../../vocabulary';
import type { Model } from './model';

/** All that can be done to a pet, as checked, JSON-safe data. The seed and the timed commands decide every state. */
export type Command =
  | PetInput
  | ({ type: 'status' } & Source)
  | { type: 'mood'; mood: Emotion | null; variant?: PoseVariant }
  | { type: 'react'; emotion: Emotion; variant?: PoseVariant }
  | { type: 'away'; away: boolean }
  | { type: 'configure'; settings: PetSettings }
  | { type: 'motion'; patch: MotionPatch }
  /** Renderers took a clip over, finished it, or gave it back. */
  | { type: 'clip'; run: number; outcome: 'taken' | 'done' | 'released' }
  /** The clock jumped, and this much peeking is left out. It is a command so that a replay leaves out the same. */
  | { type: 'skipPeeks'; ms: number };

/** One pet's deterministic core. No user code runs in it. */
export interface World {
  readonly model: Model;
  readonly timeline: Timeline;
  readonly chart: Actor<typeof petMachine>;
  readonly eyes: Actor<typeof eyesMachine>;
  /** The clips that are playing, by run id. */
  readonly clips: Map<number, Clip>;
}
