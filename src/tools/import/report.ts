import type { Character } from '../../ports/character';
import type { Swing } from '../../ports/swing';
import { type Layer, LIMBS, listOf, nameOf } from './names';
import type { ImportedLayer, LayerRole } from './options';
import { layerOf, type Piece } from './piece';
import type { Bone } from './rig';

export function describeRig(pieces: readonly Piece[], bones: readonly Bone[], swings: readonly Swing[]): string[] {
  const mouths = pieces.flatMap((piece) => (piece.feature === 'mouth' && layerOf(piece, 'mouth')) || []);
  const limbs = bones.map(({ joint, layers }) => {
    const swinging = swings.some(({ id }) => id === joint.id) ? ', which swings' : '';
    return `${listOf(layers.map(nameOf))} as ${joint.role}${swinging}.`;
  });
  const others = pieces.flatMap(({ layers }) => layers.filter(({ unnamed, meaning }) => !unnamed && !meaning));
  const offer = others.length
    ? `--part ID=ROLE makes a limb of ${listOf(others.map(nameOf), 12)}.`
    : 'Layers named head, arm-left, ear-right, tail and so on get joints.';
  const hasLayers = pieces.some(({ layers }) => layers.length);
  return [
    ...(mouths.length ? [`Its mouth: ${listOf(mouths.map(nameOf))}.`] : []),
    ...limbs,
    ...(limbs.length || !hasLayers ? [] : [`No limbs, so it moves as a whole. ${offer}`]),
  ];
}

/** Each layer that has a name or a role, with the parts that came from it. `sources` has the piece of each part. */
export function layersOf({ parts, joints }: Character, sources: readonly Piece[]): ImportedLayer[] {
  const held = new Map<Layer, Character['parts'][number][]>();
  parts.forEach((part, i) => {
    for (const layer of sources[i]?.layers ?? []) {
      if (!layer.unnamed || layer.meaning) held.set(layer, [...(held.get(layer) ?? []), part]);
    }
  });
  return [...held].map(([{ id, label, meaning }, own]) => {
    const kind = meaning?.kind ?? '';
    const features = [...new Set(own.flatMap(({ feature }) => feature?.replace('pupil', 'eye') ?? []))];
    const roles = own.map((part) => joints.find((joint) => joint.id === part.joint)?.role);
    const limb = LIMBS.some((one) => one === kind) && roles.find((role) => role?.startsWith(kind));
    const feature = kind === 'eye' && features.length > 1 ? 'eyes' : kind === 'pupil' ? kind : features[0];
    const role = (limb || (/eye|pupil|mouth/.test(kind) && features.length > 0 && feature)) as LayerRole | false;
    return { id, ...(label && { label }), ...(role && { role }), parts: own.map((part) => part.id) };
  });
}
