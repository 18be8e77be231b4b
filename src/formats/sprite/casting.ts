import { checkObject, checkOneOf } from '../../check';
import type { Casting, SpriteArt, Use } from '../../render/sprite/art';
import { nameFinder, USES } from '../../render/sprite/cast';
import { fault } from './files';

/** Animation names by pose, by one of our variants, or for `walking` or `calling`. */
export type PoseMap = Readonly<Partial<Record<Use, string>>>;

/** What artists usually call these poses. */
const ALSO_CALLED: Partial<Record<Use, readonly string[]>> = {
  idle: ['default', 'stand'],
  working: ['work', 'busy'],
  waiting: ['wait'],
  thinking: ['think'],
  alerting: ['alert', 'error', 'failed'],
  sleeping: ['sleep'],
  waking: ['wake'],
  hopping: ['hop', 'jump'],
  airborne: ['fall', 'falling'],
  held: ['drag', 'grabbed'],
  splat: ['land'],
  spawning: ['spawn'],
  walking: ['walk', 'run', 'running'],
  speaking: ['speak', 'talk'],
  done: ['success'],
  despawning: ['despawn', 'death', 'die'],
};

/** Matches names to poses, whatever their case. `IdleRight` and `IdleLeft` are the two facings of `idle`. */
export function castByName(names: readonly string[]): Partial<Record<Use, Casting>> {
  const find = nameFinder(names);
  const poses: Partial<Record<Use, Casting>> = {};
  for (const pose of USES) {
    for (const name of [pose, ...(ALSO_CALLED[pose] ?? [])]) {
      const right = find(name) ?? find(`${name}right`) ?? find(`${name}down`);
      if (right) poses[pose] ??= { right, left: find(`${name}left`) };
    }
  }
  return poses;
}

export function checkPoseMap(poses: PoseMap): void {
  checkObject('options.poses', poses);
  for (const pose of Object.keys(poses)) checkOneOf('each key of options.poses', pose, USES);
}

/** The art with the app's own choice of animations. */
export function recast(file: string, art: SpriteArt, choices: PoseMap): SpriteArt {
  const names = [...art.animations.keys()];
  const find = nameFinder(names);
  const poses = { ...art.poses };
  for (const pose of USES) {
    const wanted = choices[pose];
    if (wanted === undefined) continue;
    const right = find(String(wanted));
    if (!right) throw fault(file, `has no animation "${wanted}" for options.poses.${pose}; it has ${names.join(', ')}`);
    const twin = /right$/i.test(right) ? find(right.replace(/right$/i, 'left')) : undefined;
    poses[pose] = { right, left: twin ?? (art.format === 'codex' ? right : undefined) };
  }
  return { ...art, poses };
}
