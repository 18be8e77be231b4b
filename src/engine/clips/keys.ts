import type { Track } from '../../ports/pose';

/**
 * A looping track written as a timing sheet: each digit is a key, from `low` at 0 to `high` at 9.
 * Spaces only group the digits for the reader.
 */
export const loop = (period: number, sheet: string, low: number, high: number): Track => ({
  through: [...sheet.replaceAll(' ', '')].map((digit) => low + ((high - low) * +digit) / 9),
  period,
});

/** Keys that play once. */
export const once = (...through: number[]): Track => ({ through });
