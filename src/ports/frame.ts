import type { Base, CorePose, Facing, Pose } from '../vocabulary';
import type { Character, Colors } from './character';
import type { FaceFrame, Fx } from './face';
import type { Point, Rect, Transform } from './geometry';

/** How the pet looks at one moment: read-only plain data, and enough to draw from. */
export interface Frame {
  /** Milliseconds since the pet was created. */
  readonly time: number;
  /** The pet's seed, for a renderer's own randomness. */
  readonly seed: number;
  readonly pose: Pose;
  readonly corePose: CorePose;
  /** Milliseconds since this pose began. */
  readonly poseTime: number;
  /** The pose's length in milliseconds when it plays once, or null while it is held. */
  readonly duration: number | null;
  readonly base: Base;
  /** From 0 to 1, when the app gave one. */
  readonly progress: number | null;
  /** The point between the feet, in stage pixels. The host moves the pet there; renderers draw in place. */
  readonly position: Point;
  /** The side of the pet's square box, in stage pixels. */
  readonly size: number;
  /** The stage's bounds, or null when the pet is fixed. */
  readonly bounds: Rect | null;
  readonly facing: Facing;
  /** The whole body's turn about the centre of its box, in degrees clockwise on screen. */
  readonly rotation: number;
  /** Stage pixels between the feet and the platform below, or null with no platform below. */
  readonly altitude: number | null;
  /** How far the body has sunk behind the platform, in art units. Clip at the ground while it is above 0. */
  readonly sink: number;
  /** The squash from a tap while busy, as a percentage of its height. `joints` include it. */
  readonly squash: number;
  readonly face: FaceFrame;
  /** Effects, placed on screen: never mirror or turn them with the body. */
  readonly fx: readonly Fx[];
  /** By joint id. */
  readonly joints: Readonly<Record<string, Transform>>;
  /** By parameter name. */
  readonly swings: Readonly<Record<string, number>>;
  /** When true this is the pose's chosen still, and nothing should animate. */
  readonly reducedMotion: boolean;
  readonly character: Character;
  /** The colours that the app set for this pet, over the character's palette. */
  readonly colors: Colors;
}
