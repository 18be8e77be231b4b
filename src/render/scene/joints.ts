import type { Frame } from '../../ports/frame';
import { type Matrix, multiply, place } from '../matrix';
import type { JointMatrices } from './node';

const CENTRE = { x: 50, y: 50 };

/** Whether the drawing is flipped in this frame. */
export const isMirrored = ({ facing, character }: Frame): boolean => facing === 'left' && character.mirror !== false;

/** Walks the tree of joints, from the whole body's facing and turn down to its tips. */
export function jointMatrices(frame: Frame): JointMatrices {
  const whole = place(0, frame.sink, isMirrored(frame) ? -1 : 1, 1, frame.rotation, CENTRE);
  const matrices = new Map<string | undefined, Matrix>();
  const matrixOf: JointMatrices = (joint) => matrices.get(joint) ?? whole;
  for (const { id, parent, pivot } of frame.character.joints) {
    const { x = 0, y = 0, scaleX, scaleY, rotation } = frame.joints[id] ?? {};
    matrices.set(id, multiply(matrixOf(parent), place(x, y, scaleX, scaleY, rotation, pivot)));
  }
  return matrixOf;
}

/** The transform of the joint that carries most of the pet. */
export const trunkOf = ({ character }: Frame, joints: JointMatrices): Matrix =>
  joints((character.joints.find(({ role }) => role === 'body') ?? character.joints[0])?.id);
