import type { CorePose, Pose } from '../vocabulary';
import type { Frame } from './frame';

/** The platform's own type of this name, for code that compiles without the DOM library too. */
type Ambient<Name extends string, Fallback> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : Fallback;

/** One run of a pose that plays once. */
export interface Clip {
  /** The run id: fresh for every run. */
  readonly id: number;
  readonly pose: Pose;
  /** The name of the variant of `pose` that plays. Left out when there is none. */
  readonly variant?: string;
  readonly corePose: CorePose;
  /** The engine's length for it, in milliseconds. */
  readonly duration: number;
}

/** The pet's steady motion, which repeats exactly until something changes. */
export interface Loop {
  /** The `time` of its first frame. */
  readonly start: number;
  /** Milliseconds. */
  readonly period: number;
  /** Whether to blend from frame to frame, as in a dance, or to step. */
  readonly smooth: boolean;
  /** How many frames `frames` gives. */
  readonly steps: number;
  /** The same text for pets whose loops move alike, so that they can share what is made from one. */
  readonly key: string;
  /** Computes one period of evenly spaced frames, without blinks. */
  frames(): Frame[];
  /** Computes its frame at any time. */
  at(time: number): Frame;
}

/** Travel that is known ahead and happens once: a flight, a hop or a walk. */
export interface Journey {
  /** The `time` of its first frame. */
  readonly start: number;
  /** Milliseconds. */
  readonly duration: number;
  /** Computes evenly spaced frames from its start to its end, both included. Blend from each to the next. */
  frames(): Frame[];
}

export interface Renderer {
  /** Called on attaching, then whenever the picture changes, at most once a display frame. */
  draw(frame: Frame): void;
  /** Called by `mountPet` before the first `draw`, with a positioned square element that is the pet's box. */
  mount?(element: Ambient<'HTMLElement', unknown>): void;
  /**
   * Takes over a clip's timing: the phase ends when the promise resolves. Return nothing to leave it to the engine.
   * The signal aborts when the phase ends in any other way.
   */
  play?(clip: Clip, signal: Ambient<'AbortSignal', { readonly aborted: boolean }>): PromiseLike<unknown> | undefined;
  /**
   * Takes over the steady loops: asked after each `draw` for the milliseconds until they next change this
   * renderer's picture, or `Infinity`; nothing leaves it to the engine. Changes of state, blinks, morphs and travel are still drawn.
   */
  nextChange?(frame: Frame): number | undefined;
  /**
   * Offers the steady motion as keyframes, just before a `draw`; `null` takes it back. Only on a clock with display
   * frames. `crowded` says that there are too many pets on screen for each to have compositor layers.
   */
  loop?(loop: Loop | null, crowded?: boolean): void;
  /**
   * True for a renderer that lays signals over its loop: the gaze, a turn to the pointer, and a voice. It keeps its loop
   * while they change, and reads them from each frame's `face`, `facing` and `signals`.
   */
  readonly overlays?: boolean;
  /**
   * Takes over travel: offers it as keyframes, just before a `draw`; `null` takes it back. Until then `draw` is called
   * only for what the journey does not hold. Only on a clock with display frames. `crowded` is as for `loop`.
   */
  travel?(journey: Journey | null, crowded?: boolean): void;
  /** Called once, when the renderer is detached. */
  dispose?(): void;
}
