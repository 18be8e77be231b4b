import type { Frame } from '../../../ports/frame';
import { areaOf, IDENTITY, invert, type Matrix, matrixText, multiply } from '../../../render/matrix';
import { jointMatrices, trunkOf } from '../../../render/scene/joints';
import type { SceneNode } from '../../../render/scene/node';
import { write } from './elements';
import type { Group } from './group';
import type { Keyframes } from './keyframes';
import type { Picture } from './picture';

const put = ({ groups }: Picture, node: SceneNode, matrix: Matrix) =>
  write(groups.get(node) as Group, { transform: matrixText(matrix) });

/**
 * Moves each node within its layer by what the frame has and the plan has not, such as a head that leans to the
 * pointer. The layers go on as they were. It returns the part that the whole body shares, such as a turn.
 */
export function laySignals(picture: Picture, { layers }: Keyframes, frame: Frame, planned: Frame): Matrix {
  const [joints, plannedJoints] = [jointMatrices(frame), jointMatrices(planned)];
  const turn = multiply(trunkOf(frame, joints), invert(trunkOf(planned, plannedJoints)));
  for (const { track } of layers) {
    const along = track.matrixIn(planned, plannedJoints);
    const intoLayer = invert(track.isOnBody ? multiply(turn, along) : along);
    // A layer that is absent just now, or scaled to nothing, has no place to compare with.
    const isAbsent = Math.abs(areaOf(along)) < 0.01;
    for (const { node, matrix } of track.riders) {
      put(picture, node, isAbsent ? matrix : multiply(intoLayer, node.place(frame, joints).matrix));
    }
  }
  return turn;
}

/** Puts each node in its plain place within its layer, and returns the transform that leaves the body as it is. */
export function clearSignals(picture: Picture, { layers }: Keyframes): Matrix {
  for (const { track } of layers) for (const { node, matrix } of track.riders) put(picture, node, matrix);
  return IDENTITY;
}
