import { check } from '../../check';
import type { Character, Part } from '../../ports/character';
import type { Swing } from '../../ports/swing';
import { mapPath } from '../path';
import { axesOf, rectOn } from './axes';
import { parametersOf } from './define';
import { fromKey, rangeOf } from './parameters';
import { DRAWING_STEPS, outlinesOf, warpOutlines } from './shapes';
import { MOST_KEYED_PARAMETERS } from './spec';
import { AT_REST, warpOf } from './warp';

/** Which key a shape is on along one axis: 0, 1 or 2. */
const keyOn = (index: number, axis: number) => Math.floor(index / 3 ** axis) % 3;

/** The part with each of its shapes unfolded into the swing's. */
export function withKeys({ parts }: Character, part: Part, swing: Swing): Part {
  const added = parametersOf(swing);
  const parameters = [...(part.keys?.parameters ?? []), ...added];
  const allowed = `at most ${MOST_KEYED_PARAMETERS} for a part that is baked`;
  check(parameters.length <= MOST_KEYED_PARAMETERS, `the parameters keyed on "${part.id}"`, allowed, parameters.length);
  const taken = added.find((name) => part.keys?.parameters.includes(name));
  check(!taken, 'swing.parameters', `parameters that "${part.id}" has no keys for yet`, taken);

  const axes = axesOf(swing, rectOn(parts, swing, part.joint));
  const outlines = outlinesOf(part.path, axes.length);
  const paths = Array.from({ length: 3 ** added.length }, (_, index) => {
    const values = added.map((name, axis) => [name, fromKey(rangeOf(swing, name), keyOn(index, axis) - 1)]);
    const warp = warpOf(swing, axes, Object.fromEntries(values), DRAWING_STEPS) ?? AT_REST;
    // Keys must keep the same commands, so those that exist are not cut again.
    return part.keys?.paths.map((path) => mapPath(path, warp)) ?? [warpOutlines(outlines, warp)];
  });
  return { ...part, keys: { parameters, paths: paths.flat() } };
}

/** The part without a baked swing's keys. Any others stay as they are when that swing is at rest. */
export function withoutKeys({ keys, ...part }: Part, swing: Swing): Part {
  const removed = parametersOf(swing);
  const parameters = keys?.parameters.filter((name) => !removed.includes(name));
  if (!keys || !parameters?.length) return part;
  const rests = (index: number) =>
    keys.parameters.every((name, axis) => !removed.includes(name) || keyOn(index, axis) === 1);
  return { ...part, keys: { parameters, paths: keys.paths.filter((_, index) => rests(index)) } };
}
