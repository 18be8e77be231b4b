import type { VariantName } from '../engine/poses/variants';
import type { Base, Emotion, Facing, MotionMode, Pose, Status } from '../vocabulary';
import type { Character, Colors } from './character';
import type { Clock } from './clock';
import type { EyeName, Face } from './face';
import type { Frame } from './frame';
import type { PetInput } from './input';
import type { MotionPatch, ProcMotionState } from './motion';
import type { PoseVariant } from './pose';
import type { Renderer } from './renderer';

/** What the pet is doing. It keeps its identity until something in it changes. */
export interface PetState {
  /** The pose that is shown. */
  readonly pose: Pose;
  /** The name of the variant of `pose` that is shown. Left out when there is none. */
  readonly variant?: string;
  readonly base: Base;
  readonly body: 'grounded' | 'held' | 'hopping' | 'airborne' | 'splat' | 'despawning' | 'spawning' | 'away';
  readonly gesture: 'idle' | 'pressed' | 'dragging' | 'consumed';
  readonly mood: Emotion | null;
  readonly motion: MotionMode;
  readonly facing: Facing;
  /** The winning source's progress, from 0 to 1. */
  readonly progress: number | null;
}

/** Something that happened once. */
export interface PetEvent {
  readonly type:
    | 'tap'
    | 'woke'
    | 'slept'
    | 'dizzy'
    | 'grabbed'
    | 'dropped'
    | 'thrown'
    | 'hopped'
    | 'impact'
    | 'landed'
    | 'missed'
    | 'respawned'
    | 'left'
    | 'returned';
  /** Milliseconds since the pet was created. */
  readonly time: number;
}

export type ReactionResult = 'completed' | 'interrupted' | 'refused';

/** A function, or an observer whose `complete` is called when the pet is disposed. */
export type Listener<T> = ((value: T) => void) | { next?(value: T): void; complete?(): void };

/** The options that can change while the pet lives. */
export interface PetSettings {
  character?: Character;
  face?: Face;
  /** Pins an eye. `null` lets the pose choose. */
  expression?: EyeName | null;
  /** Colours by palette name. They replace those given before. */
  colors?: Colors;
  /** Overrides the system's setting both ways. Default: `'system'`. */
  reducedMotion?: boolean | 'system';
  /** Default: 20000. `Infinity` or `null` for never. */
  sleepAfterMs?: number | null;
  /** Whether it looks out every 10 s while away. Default: false. */
  peek?: boolean;
}

export interface PetOptions extends PetSettings {
  /** The same seed and inputs give the same states at the same times. Default: random. */
  seed?: number;
  /** Default: the global timers. */
  clock?: Clock;
  /** Hears XState's inspection events. */
  // biome-ignore lint/suspicious/noExplicitAny: takes XState's own observers without naming its types
  inspect?: Listener<any>;
  /** Hears what listeners and renderers throw. Default: `console.error`. */
  onError?(error: unknown): void;
}

export interface StatusOptions {
  /** Each source holds one status. Default: `'default'`. */
  source?: string;
  /** From 0 to 1. */
  progress?: number | null;
  /** What the source is called for people, as in a list of sources. Default: the variant's label. */
  label?: string;
}

/** A source, and the status that it holds. */
export interface StatusSource {
  readonly source: string;
  readonly status: Status;
  /** The name of the variant of `status`. Left out when there is none. */
  readonly variant?: string;
  /** Left out when there is none. */
  readonly label?: string;
  /** From 0 to 1. */
  readonly progress: number | null;
}

/** Commands apply at once, except from inside a listener: then they wait until the notification ends. */
export interface Pet {
  configure(settings: PetSettings): void;
  /** `idle` clears the source. A variant of `idle` is held, and ranks lowest. */
  setStatus(status: Status | VariantName | PoseVariant<Status>, options?: StatusOptions): void;
  /** Holds an emotion while nothing outranks it. `null` clears it. */
  setMood(mood: Emotion | PoseVariant<Emotion> | null): void;
  /** Plays an emotion once. The promise never rejects. */
  react(emotion: Emotion | PoseVariant<Emotion>): Promise<ReactionResult>;
  setMotion(mode: MotionMode): void;
  /** Merges any part of the motion settings. */
  configureMotion(patch: MotionPatch): void;
  /** A copy of all motion settings. */
  getMotion(): ProcMotionState;
  /** Sends the pet behind its platform, or calls it back. */
  setAway(away: boolean): void;
  getState(): PetState;
  /** Gives the current state first, then changes only. Returns a function that unsubscribes. */
  subscribe(listener: Listener<PetState>): () => void;
  /** Every source that holds a status, the one that shows first. The list keeps its identity until it changes. */
  getSources(): readonly StatusSource[];
  /** Hears each change of the list of sources. Returns a function that unsubscribes. */
  onSources(listener: Listener<readonly StatusSource[]>): () => void;
  /** Hears discrete events. Returns a function that unsubscribes. */
  onEvent(listener: Listener<PetEvent>): () => void;
  /** The frame for now, with or without a renderer. */
  getFrame(): Frame;
  /** Starts drawing. Returns a function that detaches the renderer. */
  attach(renderer: Renderer): () => void;
  /** For hosts: pointers, keys, the stage and visibility. */
  input(input: PetInput): void;
  /** Clears timers, settles promises and ends streams. Later commands do nothing. */
  dispose(): void;
}
