import { memo } from '../../engine/memo';
import type { Ink } from '../../ports/character';
import type { FxKind, FxMark } from '../../ports/face';
import type { Frame, PropFrame } from '../../ports/frame';
import { inksOfMark } from '../effects';
import { multiply, place } from '../matrix';
import { isMirrored } from './joints';
import type { Placing, SceneNode } from './node';

const ABSENT: Placing = { matrix: [0, 0, 0, 0, 50, 50], opacity: 0 };
const FLIP = place(0, 0, -1, 1);

/** The nodes that show a drawing, by what they stand for. They last as long as the drawing does. */
const nodesOf = memo((_drawing: readonly Ink[]) => new Map<string, SceneNode>());

function nodeFor(drawing: readonly Ink[], name: string, build: () => SceneNode): SceneNode {
  const nodes = nodesOf(drawing);
  if (!nodes.has(name)) nodes.set(name, build());
  return nodes.get(name) as SceneNode;
}

/** The node of something that the pet holds or wears. */
export const propNode = ({ id, joint, parts, depth, unmirrored }: PropFrame): SceneNode =>
  nodeFor(parts, [id, joint, depth, unmirrored].join(), () => {
    const plain = parts.map((ink, i) => ({ key: `prop:${id}:${i}`, ink }));
    const flipped = unmirrored ? plain.map((leaf) => ({ ...leaf, matrix: FLIP })) : plain;
    return {
      layer: `joint:${joint}`,
      joint,
      leaves: (frame) => (isMirrored(frame) ? flipped : plain),
      place({ props }, joints) {
        const prop = props?.find((one) => one.id === id);
        if (!prop) return ABSENT;
        const { x, y, scaleX, scaleY, rotation } = prop.transform;
        return { matrix: multiply(joints(joint), place(x, y, scaleX, scaleY, rotation)), opacity: prop.opacity };
      },
    };
  });

/** The node of one mark of an effect. */
export function markNode(frame: Frame, kind: FxKind, mark: FxMark, index: number): SceneNode {
  const layer = `fx:${kind}:${index}`;
  const inks = inksOfMark(mark, frame);
  return nodeFor(inks, layer, () => {
    const leaves = inks.map((ink, i) => ({ key: `${layer}:${i}`, ink }));
    return {
      layer,
      leaves: () => leaves,
      place({ fx }) {
        const now = fx.find((effect) => effect.kind === kind)?.marks[index];
        if (!now) return ABSENT;
        return { matrix: place(now.x, now.y, now.scaleX, now.scaleY, now.rotation), opacity: now.opacity };
      },
    };
  });
}
