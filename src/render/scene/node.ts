import type { Ink } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import type { Matrix } from '../matrix';

/** One path of a node. */
export interface Leaf {
  /** Unique in a scene, and the same from one frame to the next. */
  readonly key: string;
  readonly ink: Ink;
  /** From the path's units to its node's. Left out when they are the same. */
  readonly matrix?: Matrix;
}

/** Gives the transform from a joint's art at rest to the pet's box, in one frame. With no id, that of the whole body. */
export type JointMatrices = (joint?: string) => Matrix;

/** Where a node is in one frame, and how much of it shows. */
export interface Placing {
  /** From the node's units to the pet's box. */
  readonly matrix: Matrix;
  readonly opacity: number;
}

/**
 * Paths that move as one. A node is built once and is the same object in every frame that has it, so a renderer can
 * keep what it made for the node and only move that.
 */
export interface SceneNode {
  /** What it moves with: `joint:<id>`, `fx:<kind>:<index>` or `shadow`. */
  readonly layer: string;
  /** The id of the joint that carries it, if one does. */
  readonly joint?: string;
  /** Whether its leaves follow `frame.face`. */
  readonly isFace?: boolean;
  /** What it covers, in its own units, if that is not to be measured from its paths. */
  readonly box?: Rect;
  place(frame: Frame, joints: JointMatrices): Placing;
  /** Back to front. A node whose shape never changes gives the same array each time. */
  leaves(frame: Frame): readonly Leaf[];
  /** For a node that bends: the plain transform that comes nearest to its bend in this frame. */
  lean?(frame: Frame): Matrix;
}

/** The `place` of a node that sits on a joint. */
export const onJoint =
  (joint: string): SceneNode['place'] =>
  (_, joints) => ({ matrix: joints(joint), opacity: 1 });
