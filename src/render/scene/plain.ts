import { memo } from '../../engine/memo';
import type { Character } from '../../ports/character';
import type { Frame, PropFrame } from '../../ports/frame';
import { type Body, bodyOf } from './body';
import type { SceneNode } from './node';
import { markNode, propNode } from './props-and-marks';
import { shadowNode } from './shadow';

/**
 * The nodes that a frame shows, back to front. The joints make a tree, but an arm may lie over a head that is not its
 * parent, so the nodes are listed in the order of drawing, and each takes its place from `jointMatrices`.
 */
export function sceneAround({ under, over }: Body, frame: Frame): SceneNode[] {
  const props = (depth: PropFrame['depth']) => frame.props?.filter((prop) => prop.depth === depth).map(propNode) ?? [];
  // An effect that is acted is already shown by a prop.
  const marks = frame.fx
    .filter(({ acted }) => !acted)
    .flatMap(({ kind, marks }) => marks.map((mark, i) => markNode(frame, kind, mark, i)));
  const shadow = frame.altitude === null || frame.sink ? [] : [shadowNode];
  return [...shadow, ...props('back'), ...under, ...props('held'), ...over, ...props('front'), ...marks];
}

const plainBodyOf = memo((character: Character) => bodyOf(character));

/** As `sceneOf`, but without the code that moves a drawing's own eyes and mouth, which our pets have no need of. */
export const plainSceneOf = (frame: Frame): SceneNode[] => sceneAround(plainBodyOf(frame.character), frame);
