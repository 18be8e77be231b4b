import { check, checkNumber, checkObject, checkOneOf } from '../../check';
import type { MotionPatch, ProcMotionParams, ProcMotionState } from '../../ports/motion';
import { MOTION_MODES } from '../../vocabulary';
import { clamp } from '../math';
import { CATEGORY_OF, CHANNELS } from './posture';

type Tree = Record<string, unknown>;

/** What a value may be: one of a list, a group of values, or whatever a function lets through. */
export type Rule = readonly unknown[] | { readonly [key: string]: Rule } | ((name: string, value: unknown) => unknown);

const each = <T>(keys: string[], value: T) => Object.fromEntries(keys.map((key) => [key, value]));

const between = (low: number, high: number) => (name: string, value: unknown) => {
  checkNumber(name, value);
  return clamp(value, low, high);
};

export function checkBpm(name: string, value: unknown): number {
  check(Number.isFinite(value) && (value as number) > 0, name, 'a finite number above 0', value);
  return clamp(value as number, 60, 200);
}

const SWITCH = [true, false];

export const paramsRule = () => ({
  intensity: between(0, 1),
  speed: between(0.5, 2),
  boneToggles: each(Object.values(CATEGORY_OF), SWITCH),
  vpdApplyEnabled: SWITCH,
  interpOverride: ['auto', 'sharp', 'ease-in-out', 'ease-out'],
});

export const stateRule = () => ({
  mode: MOTION_MODES,
  bpmQuantizeEnabled: SWITCH,
  eyeTrackingEnabled: SWITCH,
  headTrackingEnabled: SWITCH,
  params: { idle: paramsRule(), autodance: paramsRule() },
});

export const postureRule = () => each(CHANNELS, between(-1, 1));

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

/** A checked deep copy. Any member may be null, and those that are undefined are left out. */
export function checkBy(rule: Rule, name: string, value: unknown): unknown {
  if (typeof rule === 'function') return rule(name, value);
  if (Array.isArray(rule)) {
    checkOneOf(name, value, rule);
    return value;
  }
  checkObject(name, value);
  const copy: Tree = {};
  for (const [key, member] of Object.entries(value)) {
    checkOneOf(`a key of ${name}`, key, Object.keys(rule));
    if (member === null) copy[key] = null;
    else if (member !== undefined) copy[key] = checkBy((rule as Tree)[key] as Rule, `${name}.${key}`, member);
  }
  return copy;
}

/** The version of saved settings. */
export const SETTINGS_VERSION = 1;

/** Checks a group that may be saved settings, and leaves their version out. */
export const savedRule = (rule: Rule) => (name: string, value: unknown) => {
  checkObject(name, value);
  const { version = SETTINGS_VERSION, ...settings } = value as Tree;
  check(version === SETTINGS_VERSION, `${name}.version`, '1 (a later one needs a newer statepet)', version);
  return checkBy(rule, name, settings);
};

/** Throws on a bad value. Otherwise gives a JSON-safe deep copy, with its numbers held to their ranges. */
export function checkMotionPatch(patch: unknown): MotionPatch {
  const state = stateRule();
  const rule = { ...state, bpm: checkBpm, preset: savedRule(state), fallback: savedRule(state), pose: postureRule() };
  return savedRule(rule)('motion', patch) as MotionPatch;
}

/** Lays `over` on `under`, group by group. A null clears what is under it, or with `seeThrough` lets it show. */
export function overlay<T>(under: T, over: unknown, seeThrough?: boolean): T {
  if (over === null && seeThrough) return under;
  if (!over || typeof over !== 'object') return over as T;
  const merged = { ...under } as Tree;
  for (const [key, value] of Object.entries(over)) merged[key] = overlay(merged[key], value, seeThrough);
  return merged as T;
}
