import { checkBy, defaultState, type Rule, stateRule } from '../engine/motion/settings';
import type { ProcMotionState } from '../ports/motion';

const VERSION = 1;

export interface MigrateOptions {
  /** Hears that the settings are of a newer version, so that the app can leave them stored. Default: `console.error`. */
  onError?(error: Error): void;
}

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

/** The settings as JSON text with a version, for `migrateProcState` to read. It throws on a bad value. */
export const serializeProcState = (settings: ProcMotionState): string =>
  JSON.stringify({ version: VERSION, ...(checkBy(stateRule(), 'settings', settings) as object) });

/**
 * Turns saved settings into complete ones, and never throws. It takes the nested shape with or without a version, the
 * older flat one (whose values go to both modes), any part of either, or the JSON text of any of these.
 * A newer version is not read: the result is the defaults.
 */
export function migrateProcState(raw?: unknown, options?: MigrateOptions): ProcMotionState {
  const saved = typeof raw === 'string' ? attempt(() => JSON.parse(raw.trim()), {}) : raw;
  const version = attempt(() => Number(member(saved, 'version')), VERSION);
  if (version > VERSION) {
    const cause = `the motion settings are version ${version}, and this release reads version ${VERSION}`;
    (options?.onError ?? console.error)(new RangeError(`statepet: ${cause}; update statepet`));
    return defaultState();
  }
  const nested = member(saved, 'params');
  const params = isGroup(nested) ? nested : { idle: saved, autodance: saved };
  const rule = stateRule();
  const defaults = defaultState();
  return { ...salvage(rule, defaults, saved), params: salvage(rule.params, defaults.params, params) };
}
