import type { ParameterRange, Swing } from '../../ports/swing';
import { clamp } from '../math';

export type Values = Readonly<Record<string, number>>;

export const UNIT_RANGE: ParameterRange = { min: -1, max: 1, default: 0 };

export const rangeOf = (swing: Swing | undefined, name: string): ParameterRange => swing?.ranges?.[name] ?? UNIT_RANGE;

/** A parameter's value as −1 at its minimum, 0 at its default or when it is missing, and 1 at its maximum. */
export function keyed(swing: Swing | undefined, values: Values, name: string): number {
  const { min, max, default: rest } = rangeOf(swing, name);
  const offset = clamp(values[name] ?? rest, min, max) - rest;
  return offset && offset / (offset > 0 ? max - rest : rest - min);
}

/** Values that put each of `names` on the same key: −1, 0 or 1. */
export const atKey = (swing: Swing, names: readonly string[], key: number): Values =>
  Object.fromEntries(names.map((name) => [name, fromKey(rangeOf(swing, name), key)]));

/** The reverse of `keyed`. */
export const fromKey = ({ min, max, default: rest }: ParameterRange, key: number): number =>
  rest + key * (key > 0 ? max - rest : rest - min);
