import { memo } from '../../engine/memo';
import type { Character } from '../../ports/character';
import type { Frame, PropFrame } from '../../ports/frame';
import { faceNode, partNodes } from './body';
import type { SceneNode } from './node';
import { markNode, propNode } from './props-and-marks';
import { shadowNode } from './shadow';

const bodyOf = memo((character: Character) => {
  const nodesOf = (overFace: boolean) =>
    partNodes(
      character,
      character.parts.filter((part) => !!part.overFace === overFace),
    );
  return { under: [...nodesOf(false), faceNode(character)], over: nodesOf(true) };
});

/** The nodes of the figure itself, without props, effects and shadow. */
export const bodyNodesOf = (character: Character): SceneNode[] => Object.values(bodyOf(character)).flat();

/**
 * The nodes that a frame shows, back to front. The joints make a tree, but an arm may lie over a head that is not its
 * parent, so the nodes are listed in the order of drawing, and each takes its place from `jointMatrices`.
 */
export function sceneOf(frame: Frame): SceneNode[] {
  const { under, over } = bodyOf(frame.character);
  const props = (depth: PropFrame['depth']) => frame.props?.filter((prop) => prop.depth === depth).map(propNode) ?? [];
  // An effect that is acted is already shown by a prop.
  const marks = frame.fx
    .filter(({ acted }) => !acted)
    .flatMap(({ kind, marks }) => marks.map((mark, i) => markNode(frame, kind, mark, i)));
  const shadow = frame.altitude === null || frame.sink ? [] : [shadowNode];
  return [...shadow, ...props('back'), ...under, ...props('held'), ...over, ...props('front'), ...marks];
}
