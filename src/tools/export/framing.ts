import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { multiply } from '../../render/matrix';
import { paintingOf } from '../../render/paint';
import { jointMatrices } from '../../render/scene/joints';
import type { SceneNode } from '../../render/scene/node';
import { toShapes } from '../../render/shapes';
import { type Edges, edgesOf, isEmpty, join, overlap, type Painted } from '../pictures/extent';

/** What `toSvg` shows. Every picture holds at least this, so that most poses come out at one scale. */
const USUAL_VIEW: Rect = { x: -10, y: -16, width: 120, height: 120 };
const GROUND = 100;
/** Clear art units on each side of the drawing. */
const MARGIN = 2.5;

/** How far anything that is drawn in these frames reaches, in art units. */
function reachOf(frames: readonly Frame[], shapesOf: (frame: Frame, index: number) => readonly Painted[]): Edges {
  let reach: Edges = [GROUND / 2, GROUND, GROUND / 2, GROUND];
  for (const [index, frame] of frames.entries()) {
    const above: Edges = [-Infinity, -Infinity, Infinity, frame.sink > 0 ? GROUND : Infinity];
    for (const shape of shapesOf(frame, index)) {
      const edges = shape.opacity > 0 && overlap(above, edgesOf(shape));
      if (edges && !isEmpty(edges)) reach = join(reach, edges);
    }
  }
  return reach;
}

/** Spare height goes above, so that the feet stay near the bottom. */
function viewAround([l, t, r, b]: Edges, aspect = 1, least: Rect = USUAL_VIEW): Rect {
  const [left, top, right, bottom] = join(
    [Math.floor(l - MARGIN), Math.floor(t - MARGIN), Math.ceil(r + MARGIN), Math.ceil(b + MARGIN)],
    [least.x, least.y, least.x + least.width, least.y + least.height],
  );
  const width = Math.max(right - left, (bottom - top) * aspect);
  return { x: (left + right - width) / 2, y: bottom - width / aspect, width, height: width / aspect };
}

/**
 * The smallest view of a shape (`aspect` is width over height) that cuts nothing off in any of the frames, and that
 * holds `least`.
 */
export const viewOf = (frames: readonly Frame[], aspect?: number, least?: Rect): Rect =>
  viewAround(reachOf(frames, toShapes), aspect, least);

/** As `viewOf`, for frames whose scenes are known, which saves bending each. */
export function viewOfScenes(frames: readonly Frame[], scenes: readonly (readonly SceneNode[])[]): Rect {
  function shapesOf(frame: Frame, index: number): Painted[] {
    const joints = jointMatrices(frame);
    return (scenes[index] as readonly SceneNode[]).flatMap((node) => {
      const { matrix, opacity } = node.place(frame, joints);
      return node.leaves(frame).map(({ ink, matrix: local }) => ({
        ...paintingOf(ink, frame),
        path: ink.path,
        matrix: local ? multiply(matrix, local) : matrix,
        opacity,
      }));
    });
  }
  return viewAround(reachOf(frames, shapesOf));
}
