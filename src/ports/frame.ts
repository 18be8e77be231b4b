import type { Base, CorePose, Facing, Pose } from '../vocabulary';
import type { Character, Colors, Ink } from './character';
import type { FaceFrame, Fx } from './face';
import type { Point, Rect, Transform } from './geometry';

/** One sample of a voice. */
export interface Voice {
  /** From 0, silence, to 1. */
  readonly level: number;
  /** From -1, a round mouth, to 1, a wide one. */
  readonly shape: number;
}

/** Something that the pet holds or wears, at one moment. */
export interface PropFrame {
  /** Unique in a frame. */
  readonly id: string;
  /** The id of the joint that carries it. */
  readonly joint: string;
  /** Back to front, in the prop's own units. The array is the same object for as long as the drawing is the same. */
  readonly parts: readonly Ink[];
  /** From the prop's own units to the art units of the character at rest: scaled, then turned, then moved. */
  readonly transform: Transform;
  readonly opacity: number;
  /** Where it is drawn: behind the whole body, under the parts that are over the face (the hands), or in front of all. */
  readonly depth: 'back' | 'held' | 'front';
  /** Keeps its drawing the right way round when the pet faces left, as lettering needs. */
  readonly unmirrored?: boolean;
}

/** How the pet looks at one moment: read-only plain data, and enough to draw from. */
export interface Frame {
  /** Milliseconds since the pet was created. */
  readonly time: number;
  /** The pet's seed, for a renderer's own randomness. */
  readonly seed: number;
  readonly pose: Pose;
  /** The name of the variant of `pose` that is shown. Left out when there is none. */
  readonly variant?: string;
  /** The id of the character's drawing that shows in place of its parts. Left out when the pose names none. */
  readonly drawing?: string;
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
  /** What it holds or wears. Left out when there is nothing. */
  readonly props?: readonly PropFrame[];
  /** True while it walks along its platform, the way that it faces. Left out otherwise. */
  readonly walking?: boolean;
  /** The voice that it hears or speaks with. Left out in silence. */
  readonly voice?: Voice;
  /** By joint id. */
  readonly joints: Readonly<Record<string, Transform>>;
  /** The share of this frame that the pointer or a voice adds to the animation. Left out when they add nothing. */
  readonly signals?: {
    /** By joint id. `joints` include them. */
    readonly joints: Readonly<Record<string, Transform>>;
    /** A factor on the `scaleX` of the marks in `fx`, which include it. */
    readonly swell: number;
  };
  /** By parameter name. */
  readonly swings: Readonly<Record<string, number>>;
  /** When true this is the pose's chosen still, and nothing should animate. */
  readonly reducedMotion: boolean;
  readonly character: Character;
  /** The colours that the app set for this pet, over the character's palette. */
  readonly colors: Colors;
}
