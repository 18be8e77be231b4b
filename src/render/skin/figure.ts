import type { Frame } from '../../ports/frame';
import { invert, type Matrix, multiply } from '../matrix';
import { jointMatrices } from '../scene/joints';
import { type Shape, toShapes } from '../shapes';

/** One drawing of a character's figure, which a player can keep and move about. */
export interface BentFigure {
  /** Back to front, in art units, as if the root joint were at rest and the pet faced right. */
  readonly shapes: readonly Shape[];
  /** Takes those shapes to their place in the box: the root joint's movement, and the pet's facing, turn and sinking. */
  readonly root: Matrix;
}

/**
 * The figure of a frame, without its props, effects and shadow. The shapes whose `layer` is that of `face.joint` are
 * its eyes and mouth. All others depend only on the frame's `joints` and `swings`.
 */
export function bentFigure(frame: Frame): BentFigure {
  const rootId = frame.character.joints[0]?.id ?? '';
  const { [rootId]: _, ...joints } = frame.joints;
  const standing = { ...frame, joints, props: [], fx: [], altitude: null, sink: 0, rotation: 0 };
  const unmirror = invert(jointMatrices(standing)(rootId));
  return {
    shapes: toShapes(standing).map((shape) => ({
      ...shape,
      matrix: multiply(unmirror, shape.matrix),
      layerMatrix: multiply(unmirror, shape.layerMatrix),
    })),
    root: jointMatrices(frame)(rootId),
  };
}
