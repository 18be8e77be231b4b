import type { Character, Part } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import { drawFace, type Pen } from '../face';
import { bends, leanOf, swingPath } from '../swing';
import { isMirrored } from './joints';
import { type Leaf, onJoint, type SceneNode } from './node';

/** Gives the leaves of one part in any frame. */
export type Drawer = (frame: Frame) => readonly Leaf[];

/** Gives the drawer of a part that is one of a character's own eyes, or its mouth. */
export type FeatureOf = (character: Character, part: Part) => Drawer | undefined;

/** The nodes of a figure that lie under what it holds, and those that lie over that. */
export type Body = Record<'under' | 'over', readonly SceneNode[]>;

const leafOf = (part: Part, path = part.path): Leaf => ({ key: `part:${part.id}`, ink: { ...part, path } });

/** Parts with the same value always move together. */
function carrierOf(character: Character, part: Part): string {
  const swings = character.swings?.filter(({ targets }) => targets.includes(part.id)).map(({ id }) => id);
  return [part.joint, swings, part.keys?.parameters, !!part.feature].join(' ');
}

function nodeOf(character: Character, parts: readonly [Part, ...Part[]], featureOf?: FeatureOf): SceneNode {
  const { joint } = parts[0];
  const bending = bends(character, parts[0]);
  const features = parts.map((part) => featureOf?.(character, part));
  const isFace = features.some(Boolean);
  const atRest = parts.map((part) => leafOf(part));
  const leaves = (frame: Frame) =>
    parts.flatMap(
      (part, i) => features[i]?.(frame) ?? (bending ? leafOf(part, swingPath(frame, part)) : (atRest[i] as Leaf)),
    );
  return {
    layer: `joint:${joint}`,
    joint,
    isFace,
    place: onJoint(joint),
    leaves: bending || isFace ? leaves : () => atRest,
    lean: bending ? leanOf(character, parts) : undefined,
  };
}

/** One node for each run of neighbouring parts that move together. */
function partNodes(character: Character, parts: readonly Part[], featureOf?: FeatureOf): SceneNode[] {
  const runs: { carrier: string; parts: [Part, ...Part[]] }[] = [];
  for (const part of parts) {
    const carrier = carrierOf(character, part);
    const run = runs.at(-1);
    if (run?.carrier === carrier) run.parts.push(part);
    else runs.push({ carrier, parts: [part] });
  }
  return runs.map((run) => nodeOf(character, run.parts, featureOf));
}

/** A gaze changes only the transforms of the face's leaves, and a morph only the paths that it reshapes. */
const faceNode = ({ face: { joint, own } }: Character): SceneNode => ({
  layer: `joint:${joint}`,
  joint,
  isFace: true,
  place: onJoint(joint),
  leaves(frame) {
    const leaves: Leaf[] = [];
    const pen: Pen = (feature, matrix, inks) => {
      for (const [i, ink] of inks.entries()) if (ink) leaves.push({ key: `face:${feature}:${i}`, ink, matrix });
    };
    if (!own) drawFace(pen, isMirrored(frame) ? frame : { ...frame, facing: 'right' });
    return leaves;
  },
});

/** Without `featureOf`, a character's own eyes and mouth stay as they are drawn. */
export function bodyOf(character: Character, featureOf?: FeatureOf): Body {
  const nodesOf = (overFace: boolean) =>
    partNodes(
      character,
      character.parts.filter((part) => !!part.overFace === overFace),
      featureOf,
    );
  return { under: [...nodesOf(false), faceNode(character)], over: nodesOf(true) };
}
