import { POSE_TABLE } from '../../engine/poses';
import { VARIANTS } from '../../engine/poses/variants';
import type { Frame } from '../../ports/frame';
import { POSES } from '../../vocabulary';
import type { Casting, SpriteArt, Use } from './art';

/** All that a pack can give art for by name. Art for an app's own variant is found by that variant's name. */
export const USES: readonly Use[] = [...POSES, ...(Object.keys(VARIANTS) as Use[]), 'walking', 'calling'];

/** The art for a frame, and what it was made for. */
export interface Choice {
  readonly casting: Casting;
  /** `pose` also stands for a variant that has no art. `other` is a fallback, or the walk. */
  readonly madeFor: 'variant' | 'pose' | 'other';
}

const fold = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

/** Returns a function that finds a name whatever its case, spaces, dashes and underscores. */
export function nameFinder(names: readonly string[]): (wanted: string) => string | undefined {
  const folded = new Map([...names].reverse().map((name) => [fold(name), name]));
  return (wanted) => (names.includes(wanted) ? wanted : folded.get(fold(wanted)));
}

const findersByArt = new WeakMap<SpriteArt, ReturnType<typeof nameFinder>>();

/** `delegating-2` is `delegating` with two companions. */
function variantArt(art: SpriteArt, name: string, { props = [] }: Frame): Casting | undefined {
  const find = findersByArt.get(art) ?? nameFinder([...art.animations.keys()]);
  findersByArt.set(art, find);
  const named = (right?: string) => (right ? { right, left: art.format === 'codex' ? right : undefined } : undefined);
  const companions = props.filter(({ id }) => id.startsWith('companion')).length;
  const ours = Object.hasOwn(VARIANTS, name) ? art.poses[name as Use] : undefined;
  return named(find(`${name}-${companions}`)) ?? ours ?? named(find(name));
}

/** Whether the pose is the opening cue of the status under it. */
export const isOpening = ({ pose, base }: Frame): boolean => POSE_TABLE[pose].opens === base;

/** The walk, else the variant's art, else the pose's, its core pose's, or idle. */
export function chooseArt(art: SpriteArt, frame: Frame): Choice {
  const { poses } = art;
  if (frame.walking && poses.walking) return { casting: poses.walking, madeFor: 'other' };
  const forVariant = frame.variant === undefined ? undefined : variantArt(art, frame.variant, frame);
  if (forVariant) return { casting: forVariant, madeFor: 'variant' };
  const own = (isOpening(frame) && poses.calling) || poses[frame.pose];
  return { casting: own ?? poses[frame.corePose] ?? poses.idle, madeFor: own && !own.borrowed ? 'pose' : 'other' };
}
