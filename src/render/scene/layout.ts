import type { Frame } from '../../ports/frame';
import { invert, multiply, place } from '../matrix';
import { jointMatrices } from './joints';
import type { Placing, SceneNode } from './node';

/** The trunk's origin is in the middle of the box, so that a spin between two keyframes turns about that point. */
const MIDDLE = /* @__PURE__ */ place(50, 50);

/** Where everything is in one frame, on two levels, so that a pet whose limbs hold still moves by one transform. */
export interface Layout {
  /** It carries every node that is on a joint. */
  readonly trunk: Placing;
  /** Within the trunk for a node on a joint, and within the pet's box for any other. */
  placingOf(node: SceneNode): Placing;
}

export function layoutOf(frame: Frame): Layout {
  const joints = jointMatrices(frame);
  const bones = frame.character.joints;
  const matrix = multiply(joints((bones.find(({ role }) => role === 'body') ?? bones[0])?.id), MIDDLE);
  const intoTrunk = invert(matrix);
  return {
    trunk: { matrix, opacity: 1 },
    placingOf(node) {
      const placing = node.place(frame, joints);
      return node.joint ? { ...placing, matrix: multiply(intoTrunk, placing.matrix) } : placing;
    },
  };
}
