import { checkBy, defaultState, type Rule, SETTINGS_VERSION, savedRule, stateRule } from '../engine/motion/settings';
import type { ProcMotionState } from '../ports/motion';
import { causeOf } from './cause';

/** Whole settings take about 1,000 characters. */
const LONGEST_TEXT = 1_000_000;

export interface MigrateOptions {
  /** Hears that the settings could not be read at all, so that the app can leave them stored. Default: `console.error`. */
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
  JSON.stringify({ version: SETTINGS_VERSION, ...(savedRule(stateRule())('settings', settings) as object) });

/** The saved data, or an error that says why none of it can be read. Blank text is nothing saved. */
function open(raw: unknown): { saved?: unknown; error?: Error } {
  const fault = (Kind: ErrorConstructor, cause: string) => ({
    error: new Kind(`statepet: the motion settings ${cause}`),
  });
  let saved = raw;
  if (typeof raw === 'string') {
    if (raw.length > LONGEST_TEXT) return fault(RangeError, `are over the limit of ${LONGEST_TEXT} characters`);
    try {
      saved = JSON.parse(raw.trim() || 'null');
    } catch (error) {
      return fault(SyntaxError, `are not JSON: ${causeOf(error)}`);
    }
  }
  if (saved !== undefined && saved !== null && !isGroup(saved)) return fault(TypeError, 'are not an object');
  const version = attempt(() => Number(member(saved, 'version')), SETTINGS_VERSION);
  if (!(version > SETTINGS_VERSION)) return { saved };
  return fault(
    RangeError,
    `are version ${version}, and this release reads version ${SETTINGS_VERSION}; update statepet`,
  );
}

/**
 * Turns saved settings into complete ones, and never throws. It takes the nested shape with or without a version, the
 * older flat one (whose values go to both modes), any part of either, or the JSON text of any of these.
 * What cannot be read at all (broken or oversized text, a newer version) is reported, and gives the defaults.
 */
export function migrateProcState(raw?: unknown, options?: MigrateOptions): ProcMotionState {
  const { saved, error } = open(raw);
  if (error) (options?.onError ?? console.error)(error);
  const nested = member(saved, 'params');
  const params = isGroup(nested) ? nested : { idle: saved, autodance: saved };
  const rule = stateRule();
  const defaults = defaultState();
  return { ...salvage(rule, defaults, saved), params: salvage(rule.params, defaults.params, params) };
}
