import type { Character, Colors } from '../ports/character';
import type { EyeName, Face } from '../ports/face';
import type { Voice } from '../ports/frame';
import type { Point, Rect } from '../ports/geometry';
import type { PoseVariant } from '../ports/pose';
import type { Base, Facing, MotionMode, Pose } from '../vocabulary';
import type { Motion } from './motion/state';

/** What the statecharts and the physics have decided, as plain data. Times are on the pet's timeline, in ms. */
export interface Situation {
  readonly seed: number;
  readonly pose: Pose;
  /** The variant of `pose` that is shown. */
  readonly variant?: PoseVariant;
  /** When the pose began, or began again. */
  readonly poseSince: number;
  /** The pose's length when it plays once, or null while it is held. */
  readonly duration: number | null;
  readonly base: Base;
  /** The variant of `base`, whose effect shows through a phase. */
  readonly baseVariant?: PoseVariant;
  /** When it began to walk along its platform, for as long as it walks. */
  readonly walkingSince?: number;
  /** Whether it has ducked behind its platform, to keep clear of the page's controls. */
  readonly ducked?: boolean;
  /** The latest sample of a voice, until the voice falls silent. */
  readonly voice?: Voice;
  readonly progress: number | null;
  /** The state of the chart's `motion` region. `locked` is the dance while it keeps to a beat. */
  readonly mode: MotionMode | 'locked';
  readonly motion: Motion;
  /** The pinned expression, or else the carousel's eye. */
  readonly eye: EyeName;
  /** The way to the pointer on screen, within the unit circle. Zero with no pointer. */
  readonly gaze: Point;
  readonly facing: Facing;
  readonly position: Point;
  readonly size: number;
  readonly bounds?: Rect | null;
  /** Degrees clockwise on screen. */
  readonly rotation: number;
  /** Stage pixels above the platform, or null over the void. */
  readonly altitude: number | null;
  /** When a tap last gave a small squash. */
  readonly squashedAt: number | null;
  readonly reducedMotion: boolean;
  /** Leaves out blinks and flourishes, which have no place in a loop. */
  readonly steady?: boolean;
  readonly character: Character;
  readonly face: Face;
  readonly colors: Colors;
}
