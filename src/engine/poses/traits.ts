import type { Character } from '../../ports/character';
import type { PoseVariant } from '../../ports/pose';
import type { Pose } from '../../vocabulary';
import { endOf } from '../animation/curve';
import { memo } from '../memo';
import type { Situation } from '../situation';
import { curvesOf, retimed } from './curves';
import { eyeTraits, type PoseTraits } from './row';
import { POSE_TABLE } from './table';
import { OUR_VARIANTS } from './variants';

function replaceTraits(traits: PoseTraits, variant: PoseVariant | undefined): PoseTraits {
  if (!variant) return traits;
  const { name, extends: pose, label, eyes, ...replaced } = variant;
  const duration = replaced.duration ?? Math.max(traits.duration, ...curvesOf(variant, 0).map(endOf));
  const factor = duration / traits.duration;
  return {
    ...traits,
    ...(eyes && eyeTraits(eyes)),
    // A face that a variant chooses is not the dance's to change.
    ...((eyes || replaced.mouth) && name !== pose && { carefree: false }),
    // A prop that is named after the effect that the pose acts out goes on standing for that effect.
    ...(replaced.props && {
      wears: undefined,
      acts: replaced.props.some(({ id }) => id === traits.acts) ? traits.acts : undefined,
    }),
    // What it inherits is fitted to its own duration.
    ...(factor !== 1 && {
      duration,
      still: traits.still * factor,
      clip: retimed(traits.clip, factor),
      props: traits.props?.map((prop) => retimed(prop, factor)),
    }),
    ...replaced,
  };
}

const resolved = memo((_: Character) => new WeakMap<object, PoseTraits>());

/**
 * What a pose is like on a character. Each trait comes from the first of these that has it: the character's variant
 * of that name, the app's, ours, the character's variant named after the pose, and the pose's row.
 */
export function traitsOf(pose: Pose, variant: PoseVariant | undefined, character: Character): PoseTraits {
  const row = POSE_TABLE[pose];
  const given = variant?.extends === pose ? variant : undefined;
  const known = resolved(character);
  let traits = known.get(given ?? row);
  if (!traits) {
    const { poses } = character;
    const find = (among: readonly PoseVariant[] = [], name?: string) =>
      among.find((each) => each.name === name && each.extends === pose);
    const layers = [find(poses, pose), find(OUR_VARIANTS, given?.name), given, find(poses, given?.name)];
    traits = layers.reduce(replaceTraits, row);
    known.set(given ?? row, traits);
  }
  return traits;
}

type Posed = Pick<Situation, 'pose' | 'variant' | 'base' | 'baseVariant' | 'character'>;

/** The traits of the status under the pose that shows. */
export const baseTraits = ({ base, baseVariant, character }: Posed): PoseTraits =>
  traitsOf(base, baseVariant, character);

/** The traits of the pose that shows. */
export function shownTraits(situation: Posed): PoseTraits {
  const { pose, variant, base, character } = situation;
  return POSE_TABLE[pose].opens === base ? baseTraits(situation) : traitsOf(pose, variant, character);
}
