import type { PetSettings } from '../ports/pet';
import { startModel } from './world/model';

let defaults: Required<PetSettings> | undefined;

/** A new pet's settings. Components ask on every render, so they are worked out once. */
export function defaultSettings(): Readonly<Required<PetSettings>> {
  defaults ??= startModel(0, {}).settings;
  return defaults;
}

/** Compares plain objects by their fields, because components write colours, labels and rectangles anew on each render. */
export function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  const [left, right] = [a, b].map((value) => (value?.constructor === Object ? Object.entries(value) : undefined));
  return (
    !!left &&
    left.length === right?.length &&
    left.every(([key, value]) => value === (b as Record<string, unknown>)[key])
  );
}
