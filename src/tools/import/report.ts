import type { Character } from '../../ports/character';
import type { Point, Rect } from '../../ports/geometry';
import type { Anatomy } from './anatomy/anatomy';
import { DOUBTFUL } from './anatomy/skeleton';
import { middleOf } from './boxes';
import { stateOf } from './face/states';
import { type Layer, LIMBS, listOf, nameOf, otherSide } from './names';
import type { ImportedBone, ImportedLayer, ImportReport, LayerRole } from './options';
import { boxOfAll, layerOf, type Piece } from './piece';

const LENT = { brow: 'brows', cheek: 'a blush', lips: 'other mouths' };
const NO_EYES =
  'No eyes were found for certain, so the face is left as it is. Point at them with --pin eyes=X,Y:X,Y, or give a faceless shape ours with --face cute.';

function describeSkin({ joints, skin, badge, dropped, pins }: Anatomy): string[] {
  if (!skin) return [badge ? `It stays rigid, as ${badge}. --no-rigid makes it bend.` : 'It stays rigid.'];
  const limbs = joints.filter(({ id, parent }) => skin.weights[id] && parent !== 'root' && id !== 'head');
  const swaying = limbs.filter(({ role }) => !role).length;
  const doubts = joints.filter(({ sureness = 1 }) => sureness < DOUBTFUL).map(({ id }) => id);
  return [
    'It bends at the hips and the neck.',
    ...limbs.flatMap(({ id, role, sureness, turn: [least, most] = [0, 0] }) =>
      role
        ? `${role}, by ${pins[id] ? 'its pin' : sureness === 1 ? 'name' : 'shape'}, which can turn through ${most - least}°.`
        : [],
    ),
    ...(swaying
      ? [`${swaying === 1 ? 'One thing that sticks out sways' : `${swaying} things that stick out sway`}.`]
      : []),
    ...(doubts.length ? [`These guesses are doubtful: ${listOf(doubts)}. --pin ROLE=X,Y:X,Y settles one.`] : []),
    ...(dropped.length ? [`These guesses were dropped, as they could not move without harm: ${listOf(dropped)}.`] : []),
  ];
}

/** What was made of a drawing, as sentences. */
export function describeAnatomy(anatomy: Anatomy, { face, swings = [] }: Character): string[] {
  const { pieces, bones, locks, sight, shadow } = anatomy;
  const alternates = pieces.flatMap(({ alternate, layers }) => (alternate && stateOf(layers)?.layer) || []);
  const mouths = pieces.flatMap((piece) => (piece.feature === 'mouth' && layerOf(piece, 'mouth')) || []);
  const lent = Object.entries(LENT).flatMap(([kind, words]) =>
    anatomy.lent.some(({ feature }) => feature?.startsWith(kind)) ? words : [],
  );
  const limbs = bones.map(({ joint, layers }) => {
    const swinging = swings.some(({ id }) => id === joint.id) ? ', which swings' : '';
    return `${listOf(layers.map(nameOf))} as ${joint.role}${swinging}.`;
  });
  return [
    face.own ? (sight.found ?? NO_EYES) : 'It wears our face.',
    ...(mouths.length ? [`Its mouth: ${listOf(mouths.map(nameOf))}.`] : []),
    ...(alternates.length ? [`Drawn for blinks, sleep or speech: ${listOf(alternates.map(nameOf))}.`] : []),
    ...(lent.length ? [`For its expressions it is lent ${new Intl.ListFormat('en-GB').format(lent)}.`] : []),
    ...limbs,
    ...(locks.length ? [`These swing: ${listOf(locks.map(({ layer }) => nameOf(layer)))}.`] : []),
    ...describeSkin(anatomy),
    ...(shadow.length ? ['Its own shadow stays on the ground, in place of ours.'] : []),
  ];
}

/** A point in percent of a box, to one decimal. */
const inPercent = ({ x, y }: Point, box: Rect): Point => {
  const percent = (share: number) => Math.round(1000 * Math.min(1, Math.max(0, share))) / 10;
  return { x: percent((x - box.x) / box.width), y: percent((y - box.y) / box.height) };
};

/** The joints and the eyes, in the terms of the file. `box` is where 0 and 100 percent lie. */
export function bonesOf({ joints, bones, locks, pins, sight }: Anatomy, box: Rect): ImportedBone[] {
  const ends = joints.flatMap(({ id, pivot, tip, sureness = 1 }) =>
    tip && !locks.some(({ joint }) => joint.id === id)
      ? { id, root: pivot, tip, sureness, isNamed: bones.some(({ joint }) => joint.id === id) }
      : [],
  );
  return [...ends, ...(sight.eyes ? [{ id: 'eyes', ...sight.eyes }] : [])].map(
    ({ id, root, tip, sureness, isNamed }) => ({
      id: box.width < 0 ? otherSide(id) : id,
      root: inPercent(root, box),
      tip: inPercent(tip, box),
      from: pins[id] ? 'pin' : isNamed ? 'name' : 'shape',
      sureness,
      doubtful: sureness < DOUBTFUL,
    }),
  );
}

/** Each shape's id and middle, largest first. */
export function shapesOf(pieces: readonly Piece[], box: Rect): ImportReport['shapes'] {
  const byId = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const id = piece.layers.at(-1)?.id;
    if (id) byId.set(id, [...(byId.get(id) ?? []), piece]);
  }
  return [...byId]
    .map(([id, own]) => ({ id, area: boxOfAll(own) }))
    .sort((a, b) => b.area.width * b.area.height - a.area.width * a.area.height)
    .map(({ id, area }) => ({ id, ...inPercent(middleOf(area), box) }));
}

/** Each layer that has a name or a role, with the parts that came from it. `sources` has the piece of each part. */
export function layersOf({ parts, joints }: Character, sources: readonly (Piece | undefined)[]): ImportedLayer[] {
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
