import {
  check,
  checkOneOf,
  flag,
  mapValues,
  oneOf,
  orNull,
  type Reader,
  type Readers,
  range,
  reader,
  record,
} from '../../check';
import type { MotionPatch, ProcMotionParams, ProcMotionState } from '../../ports/motion';
import { MOTION_MODES } from '../../vocabulary';
import { clamp } from '../math';
import { CATEGORY_OF, CHANNELS } from './posture';

type Tree = Record<string, unknown>;

const each = <T>(keys: string[], value: T) => Object.fromEntries(keys.map((key) => [key, value]));

/** A number outside its range is held to it, and is no error. */
const heldTo = (low: number, high: number) =>
  reader(range().schema, (at, value) => clamp(range()(at, value), low, high));

export function checkBpm(name: string, value: unknown): number {
  check(Number.isFinite(value) && (value as number) > 0, name, 'a finite number above 0', value);
  return clamp(value as number, 60, 200);
}

/** A group of settings. Any of them may be null or left out, but a key that is not named is an error. */
export function group(members: Readers): Reader<Tree> {
  const read = record({}, mapValues(members, orNull));
  return reader({ ...read.schema, additionalProperties: false }, (at, value) => {
    const copy = read(at, value);
    for (const key of Object.keys(value as Tree)) checkOneOf(`a key of ${at}`, key, Object.keys(members));
    return copy;
  });
}

export const readParams = group({
  intensity: heldTo(0, 1),
  speed: heldTo(0.5, 2),
  boneToggles: group(each(Object.values(CATEGORY_OF), flag)),
  vpdApplyEnabled: flag,
  interpOverride: oneOf(['auto', 'sharp', 'ease-in-out', 'ease-out']),
});

const STATE = {
  mode: oneOf(MOTION_MODES),
  bpmQuantizeEnabled: flag,
  eyeTrackingEnabled: flag,
  headTrackingEnabled: flag,
  params: group({ idle: readParams, autodance: readParams }),
};

export const readPosture = group(each(CHANNELS, heldTo(-1, 1)));

export const defaultParams = (): ProcMotionParams => ({
  intensity: 0.5,
  speed: 1,
  boneToggles: each(Object.values(CATEGORY_OF), true) as ProcMotionParams['boneToggles'],
  vpdApplyEnabled: false,
  interpOverride: 'auto',
});

export const defaultState = (): ProcMotionState => ({
  mode: 'off',
  bpmQuantizeEnabled: true,
  eyeTrackingEnabled: true,
  headTrackingEnabled: true,
  params: { idle: defaultParams(), autodance: defaultParams() },
});

/** The version of saved settings. */
export const SETTINGS_VERSION = 1;

/** A group that may be saved settings. Their version is checked before all else, and is left out of the copy. */
const saved = (members: Readers) =>
  group({
    version: reader({ const: SETTINGS_VERSION }, (at, version) =>
      check(version === SETTINGS_VERSION, at, '1 (a later one needs a newer statepet)', version),
    ),
    ...members,
  });

export const readSavedSettings = saved(STATE);

const readPatch = saved({
  ...STATE,
  bpm: checkBpm,
  preset: readSavedSettings,
  fallback: readSavedSettings,
  pose: readPosture,
});

/** Throws on a bad value. Otherwise gives a JSON-safe deep copy, with its numbers held to their ranges. */
export const checkMotionPatch = (patch: unknown) => readPatch('motion', patch) as MotionPatch;

/** Lays `over` on `under`, group by group. A null clears what is under it, or with `seeThrough` lets it show. */
export function overlay<T>(under: T, over: unknown, seeThrough?: boolean): T {
  if (over === null && seeThrough) return under;
  if (!over || typeof over !== 'object') return over as T;
  const merged = { ...under } as Tree;
  for (const [key, value] of Object.entries(over)) merged[key] = overlay(merged[key], value, seeThrough);
  return merged as T;
}
