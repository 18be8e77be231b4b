import { mapValues } from '../check';
import { defaultState, readSavedSettings, SETTINGS_VERSION } from '../engine/motion/settings';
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

/** Keeps each value that `read` lets through when it is given alone, and takes the default for the rest. */
function salvage(read: (value: unknown) => unknown, defaults: unknown, raw: unknown): unknown {
  if (!isGroup(defaults)) return attempt(() => read(raw), null) ?? defaults;
  return mapValues(defaults as Record<string, unknown>, (inner, key) =>
    salvage((value) => member(read({ [key]: value }), key), inner, member(raw, key)),
  );
}

/** The settings as JSON text with a version, for `migrateProcState` to read. It throws on a bad value. */
export const serializeProcState = (settings: ProcMotionState): string =>
  JSON.stringify({ version: SETTINGS_VERSION, ...readSavedSettings('settings', settings) });

/** The saved data, or an error that says why none of it can be read. Blank text is nothing saved. */
function open(raw: unknown): { saved?: unknown; error?: Error; newer?: number } {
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
  const cause = `are version ${version}, and this release reads version ${SETTINGS_VERSION}; update statepet`;
  return { ...fault(RangeError, cause), newer: version };
}

/**
 * Turns saved settings into complete ones. It takes the nested shape with or without a version, the older flat one
 * (whose values go to both modes), any part of either, or the JSON text of any of these. Broken or oversized text is
 * reported, and gives the defaults.
 *
 * Settings of a newer version throw, so that a save cannot replace them. If `onError` is given it hears of them
 * instead, and the result keeps their `version`, which `serializeProcState` and `configureMotion` refuse.
 */
export function migrateProcState(raw?: unknown, options?: MigrateOptions): ProcMotionState {
  const { saved, error, newer } = open(raw);
  if (newer && !options?.onError) throw error;
  if (error) (options?.onError ?? console.error)(error);
  const read = (value: unknown) => readSavedSettings('saved', value);
  const nested = member(saved, 'params');
  const params = isGroup(nested) ? nested : { idle: saved, autodance: saved };
  const defaults = defaultState();
  const given = { ...mapValues({ ...defaults }, (_, key) => member(saved, key)), params };
  return { ...(salvage(read, defaults, given) as ProcMotionState), ...(newer && { version: newer }) };
}
