import type { VariantName } from '../../../engine/poses/variants';
import type { Pet, PetSettings } from '../../../ports/pet';
import type { PoseVariant } from '../../../ports/pose';
import { defaultSettings, same } from '../../../runtime/settings';
import type { Emotion, MotionMode, Status } from '../../../vocabulary';

/** A pet, described by values in place of calls. A value that is taken away goes back to its default. */
export interface PetValues extends PetSettings {
  status?: Status | VariantName | PoseVariant<Status> | null;
  /** From 0 to 1. */
  progress?: number | null;
  mood?: Emotion | PoseVariant<Emotion> | null;
  motion?: MotionMode;
  away?: boolean;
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
  // A variant is plain data, and may be written anew on each render.
  const changed = (key: keyof PetValues) =>
    !Object.is(before[key], next[key]) && (!next[key] || JSON.stringify(before[key]) !== JSON.stringify(next[key]));
  const settings = changesOf<PetSettings>(defaultSettings(), before, next);
  if (Object.keys(settings).length) pet.configure(settings);
  if (changed('status') || changed('progress'))
    pet.setStatus(next.status ?? 'idle', { source, progress: next.progress });
  if (changed('mood')) pet.setMood(next.mood ?? null);
  if (changed('motion')) pet.setMotion(next.motion ?? 'idle');
  if (changed('away')) pet.setAway(next.away ?? false);
}
