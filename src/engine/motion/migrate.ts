import type { ProcMotionState } from '../../ports/motion';
import { checkBy, defaultState, type Rule, stateRule } from './settings';

/** Stored data may be anything, even an object whose getters throw. */
function attempt<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

const member = (group: unknown, key: string): unknown =>
  attempt(() => (group as Record<string, unknown>)[key], undefined);

const isGroup = (value: unknown): value is object =>
  attempt(() => !!value && typeof value === 'object' && !Array.isArray(value), false);

/** Keeps each value that its rule lets through, and takes the default for the rest. */
function salvage<T>(rule: Rule, defaults: T, raw: unknown): T {
  if (!isGroup(defaults)) return attempt(() => checkBy(rule, 'saved', raw) as T, defaults);
  const members = Object.entries(rule).map(([key, inner]) => [
    key,
    salvage(inner, member(defaults, key), member(raw, key)),
  ]);
  return Object.fromEntries(members);
}

/**
 * Turns saved settings of any age into complete ones, and never throws. It takes the nested shape, the older flat
 * one (whose values go to both modes), any part of either, or the JSON text of any of these.
 */
export function migrateProcState(raw?: unknown): ProcMotionState {
  const saved = typeof raw === 'string' ? attempt(() => JSON.parse(raw.trim()), {}) : raw;
  const nested = member(saved, 'params');
  const params = isGroup(nested) ? nested : { idle: saved, autodance: saved };
  const rule = stateRule();
  const defaults = defaultState();
  return { ...salvage(rule, defaults, saved), params: salvage(rule.params, defaults.params, params) };
}
