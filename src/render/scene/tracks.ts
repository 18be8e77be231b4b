import { memo } from '../../engine/memo';
import { pathBounds } from '../../engine/path';
import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { invert, type Matrix, multiply } from '../matrix';
import { layoutOf } from './layout';
import type { Placing, SceneNode } from './node';
import { sceneOf } from './scene';

/** One node's way through some frames. */
export interface Track {
  /** The index of the frame whose shape it keeps all the way. */
  readonly shapeAt: number;
  /** One for each frame. */
  readonly placings: readonly Placing[];
  /** The furthest that any of it gets from its place in the frame `shapeAt`, in art units. */
  readonly reach: number;
  readonly fades: boolean;
}

/** Some frames as keyframes, straight from their joints. */
export interface Tracks {
  readonly trunk: readonly Placing[];
  /** Back to front: every node that any of the frames has. */
  readonly nodes: ReadonlyMap<SceneNode, Track>;
}

/** A face's leaves change, so it is measured as if it filled the middle of the box. */
const FACE_BOX: Rect = { x: 25, y: 35, width: 50, height: 40 };

const boxOf = /* @__PURE__ */ memo((node: SceneNode) => {
  let box: Rect | undefined;
  return (frame: Frame) =>
    (box ??= node.isFace
      ? FACE_BOX
      : pathBounds(
          node
            .leaves(frame)
            .map(({ ink }) => ink.path)
            .join(''),
        ));
});

function gap({ x, y, width, height }: Rect, from: Matrix, to: Matrix): number {
  const [a, b, c, d, e, f] = to.map((value, i) => value - (from[i] as number)) as unknown as Matrix;
  const at = (px: number, py: number) => Math.hypot(a * px + c * py + e, b * px + d * py + f);
  return Math.max(at(x, y), at(x + width, y), at(x, y + height), at(x + width, y + height));
}

/** The lists as one, each item once, in an order that agrees with every list. */
function merge<T>(lists: readonly (readonly T[])[]): T[] {
  const merged: T[] = [];
  for (const list of lists) {
    list.forEach((item, i) => {
      if (!merged.includes(item)) merged.splice(merged.indexOf(list[i - 1] as T) + 1, 0, item);
    });
  }
  return merged;
}

export function tracksOf(frames: readonly Frame[]): Tracks {
  const scenes = frames.map(sceneOf);
  const layouts = frames.map(layoutOf);
  // The least bent frame is the nearest to all the others.
  const bends = frames.map(({ swings }) => Math.hypot(...Object.values(swings)));
  const leastBent = bends.indexOf(Math.min(...bends));

  function trackOf(node: SceneNode): Track {
    const shapeAt = scenes[leastBent]?.includes(node) ? leastBent : scenes.findIndex((scene) => scene.includes(node));
    const unbend = node.lean && invert(node.lean(frames[shapeAt] as Frame));
    const placings = layouts.map((layout, i) => {
      const { matrix, opacity } = layout.placingOf(node);
      const lean = unbend && node.lean && multiply(node.lean(frames[i] as Frame), unbend);
      return { matrix: lean ? multiply(matrix, lean) : matrix, opacity: scenes[i]?.includes(node) ? opacity : 0 };
    });
    const { matrix, opacity } = placings[shapeAt] as Placing;
    const box = boxOf(node)(frames[shapeAt] as Frame);
    return {
      shapeAt,
      placings,
      reach: Math.max(...placings.map((placing) => gap(box, matrix, placing.matrix))),
      fades: placings.some((placing) => Math.abs(placing.opacity - opacity) > 0.05),
    };
  }

  return {
    trunk: layouts.map(({ trunk }) => trunk),
    nodes: new Map(merge(scenes).map((node) => [node, trackOf(node)])),
  };
}
