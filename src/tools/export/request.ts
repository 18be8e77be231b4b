// What an export is asked for, and the checks of it that all formats share.
import { formatRgb } from 'culori';
import { check, checkOneOf } from '../../check';
import { VARIANTS } from '../../engine/poses/variants';
import type { Character } from '../../ports/character';
import type { PetSettings } from '../../ports/pet';
import type { PoseVariant } from '../../ports/pose';
import { type Facing, POSES, type Pose } from '../../vocabulary';
import type { Work } from './draw';
import type { Subject } from './loop';

export const SIZES = { least: 16, usual: 240, mostAnimated: 1024, most: 4096 };
/** What the progress pose shows. */
export const PROGRESS = 0.6;

export type Looks = Pick<PetSettings, 'face' | 'colors' | 'expression'>;

/** A pose of the app's own, or the name of a pose, of one of our variants or of one of the character's. */
export type PoseChoice = string | PoseVariant;

/** More poses than this in one file would take minutes to draw. */
const MOST_POSES = 64;
export interface PictureOptions extends Looks, Work {
  /** Several are played in order. Default: idle. */
  readonly pose?: PoseChoice | readonly PoseChoice[];
  /** The picture's side in pixels. */
  readonly size?: number;
  /** A CSS colour. Default: none. */
  readonly background?: string;
  readonly facing?: Facing;
}

/** Every pose and variant that a character can show, by name. */
export function posesOf({ poses = [] }: Character): Map<string, Pose | PoseVariant> {
  return new Map<string, Pose | PoseVariant>([
    ...POSES.map((pose) => [pose, pose] as const),
    // A character's variant that is named after its pose is its manner in that pose.
    ...[...Object.values(VARIANTS), ...poses]
      .filter((each) => each.name !== each.extends)
      .map((each) => [each.name, each] as const),
  ]);
}

/** The colour in a notation that every format's painter reads. */
export function readBackground(color = 'transparent'): string | undefined {
  if (['transparent', 'none', 'clear'].includes(color.toLowerCase())) return undefined;
  const plain = formatRgb(color.toLowerCase());
  check(plain, 'the background', 'a CSS colour, such as white or "#1b1b22"', color);
  return plain;
}

export function subjectsOf(character: Character, chosen: readonly PoseChoice[], options: Looks & { facing?: Facing }) {
  const { face, colors, expression, facing } = options;
  const poses = posesOf(character);
  check(chosen.length && chosen.length <= MOST_POSES, 'the poses', `from 1 to ${MOST_POSES}`, chosen.length);
  return chosen.map((choice): Subject & { name: string } => {
    const looks = { character, face, colors, expression, facing, progress: PROGRESS };
    if (typeof choice !== 'string') return { ...looks, name: choice.name, shown: choice };
    const names = [...poses.keys()];
    const name = poses.has(choice)
      ? choice
      : (names.find((each) => each.toLowerCase() === choice.toLowerCase()) ?? choice);
    checkOneOf('the pose', name, names);
    return { ...looks, name, shown: poses.get(name) as Pose | PoseVariant };
  });
}

export function checkSize(size: number, format: string): void {
  const most = ['gif', 'apng', 'webp'].includes(format) ? SIZES.mostAnimated : SIZES.most;
  const fits = Number.isInteger(size) && size >= SIZES.least && size <= most;
  check(fits, 'the size', `a whole number from ${SIZES.least} to ${most} for ${format}`, size);
}
