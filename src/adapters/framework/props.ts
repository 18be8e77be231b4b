import { defaultCharacter } from '../../engine/characters/default';
import { cuteFace } from '../../engine/face/cute';
import { runtimeOf } from '../../pet/probe';
import type { Pet, PetSettings } from '../../ports/pet';
import type { Emotion, MotionMode, Status } from '../../vocabulary';

/** A pet, described by values in place of calls. A value that is taken away goes back to its default. */
export interface PetValues extends PetSettings {
  status?: Status | null;
  /** From 0 to 1. */
  progress?: number | null;
  mood?: Emotion | null;
  motion?: MotionMode;
  away?: boolean;
}

const defaultSettings = (): Required<PetSettings> => ({
  character: defaultCharacter,
  face: cuteFace,
  expression: null,
  colors: {},
  reducedMotion: 'system',
  sleepAfterMs: 20_000,
  peek: false,
});

export const settingsOf = (pet: Pet): Required<PetSettings> => runtimeOf(pet).world.model.settings;

/** Colours, labels and rectangles are written anew on each render, so plain objects count by their fields. */
export function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  const [left, right] = [a, b].map((value) => (value?.constructor === Object ? Object.entries(value) : undefined));
  return (
    !!left &&
    left.length === right?.length &&
    left.every(([key, value]) => value === (b as Record<string, unknown>)[key])
  );
}

/** The fields of `defaults` that differ between two sets of values. */
export function changesOf<T extends object>(defaults: Required<T>, before: T, next: T): Partial<T> {
  const keys = (Object.keys(defaults) as (keyof T)[]).filter((key) => !same(before[key], next[key]));
  return Object.fromEntries(
    keys.map((key) => [key, next[key] === undefined ? defaults[key] : next[key]]),
  ) as Partial<T>;
}

export const settingsIn = (values: PetValues): PetSettings => changesOf<PetSettings>(defaultSettings(), {}, values);

/** Sends only what changed, so what the app or the user did in between stays. */
export function applyValues(pet: Pet, source: string, before: PetValues, next: PetValues): void {
  const changed = (key: keyof PetValues) => !Object.is(before[key], next[key]);
  const settings = changesOf<PetSettings>(defaultSettings(), before, next);
  if (Object.keys(settings).length) pet.configure(settings);
  if (changed('status') || changed('progress'))
    pet.setStatus(next.status ?? 'idle', { source, progress: next.progress });
  if (changed('mood')) pet.setMood(next.mood ?? null);
  if (changed('motion')) pet.setMotion(next.motion ?? 'idle');
  if (changed('away')) pet.setAway(next.away ?? false);
}
