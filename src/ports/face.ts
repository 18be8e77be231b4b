import type { Point } from './geometry';

export type EyeName = string;
export type MouthName = string;

/** One eye as a curved stroke, in eye radii. */
export interface EyeSpec {
  readonly dx: number;
  readonly dy: number;
  readonly len: number;
  readonly width: number;
  readonly angle: number;
  readonly bend: number;
}

/** A style of face, as data. */
export interface Face {
  readonly name: string;
}

/** The face at one moment. */
export interface FaceFrame {
  readonly style: Face;
  readonly eye: EyeName;
  readonly mouth: MouthName;
  /** The left and right eye, blended. */
  readonly eyes: readonly [EyeSpec, EyeSpec];
  /** The blink's height factor: 1 when open. */
  readonly openness: number;
  /** From 0 to 1. */
  readonly blush: number;
  /** Where it looks, on screen, within the unit circle. */
  readonly gaze: Point;
}

/** An effect beside the body at one moment. */
export interface Fx {
  readonly kind: string;
}
