import type { Frame } from '../ports/frame';
import { type Matrix, multiply } from './matrix';
import { type Painting, paintingOf } from './paint';
import { jointMatrices } from './scene/joints';
import { sceneOf } from './scene/scene';
import { shadowNode } from './scene/shadow';
import { shapeBender } from './skin/bend';
import { withFigure } from './skin/figure';

export type { Paint } from './paint';

/** One path to draw: fill it (non-zero rule), then stroke it with round caps and joins. */
export interface Shape extends Painting {
  /** Unique in a frame, and the same from one frame to the next. */
  readonly key: string;
  /** Absolute M, L, Q, C and Z commands. */
  readonly path: string;
  /** From the path's units to art units. It applies to the stroke too. */
  readonly matrix: Matrix;
  readonly opacity: number;
  /** What it moves with: `joint:<id>`, `fx:<kind>:<index>` or `shadow`. */
  readonly layer: string;
  /** The layer's own movement, which `matrix` includes. The shapes of a layer share this object. */
  readonly layerMatrix: Matrix;
}

/**
 * A frame as a flat list of shapes, back to front, in art units: the pet's box is 100 × 100 and it stands on y = 100.
 * While `frame.sink` is above 0, clip the drawing at y = 100.
 */
export function toShapes(given: Frame): Shape[] {
  const frame = withFigure(given);
  const joints = jointMatrices(frame);
  const shapes = sceneOf(frame).flatMap((node) => {
    const { layer, joint } = node;
    const { matrix, opacity } = node.place(frame, joints);
    if (node === shadowNode && !opacity) return [];
    return node.leaves(frame).map(({ key, ink, matrix: local }) => ({
      key,
      path: ink.path,
      matrix: local ? multiply(matrix, local) : matrix,
      ...paintingOf(ink, frame),
      opacity: opacity * (ink.opacity ?? 1),
      layer,
      layerMatrix: joint ? joints(joint) : matrix,
    }));
  });
  const {
    skin,
    joints: [root],
  } = frame.character;
  return skin ? shapes.map(shapeBender(frame, joints(root?.id))) : shapes;
}
