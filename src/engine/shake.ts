import type { Facing } from '../vocabulary';

const REVERSALS = 8;
const WITHIN_MS = 600;

/** Counts quick reversals of direction. */
export interface Shake {
  readonly side: Facing | null;
  readonly time: number;
  readonly count: number;
}

export const UNSHAKEN: Shake = { side: null, time: 0, count: 0 };

/** Takes a direction, and says whether it is the reversal that makes the pet dizzy. The first one only seeds the count. */
export function shakeBy(
  shake: Shake,
  side: Facing,
  time: number,
  reversals = REVERSALS,
  withinMs = WITHIN_MS,
): [Shake, boolean] {
  if (side === shake.side) return [shake, false];
  const count = !shake.side ? 0 : time - shake.time > withinMs ? 1 : shake.count + 1;
  return [{ side, time, count: count % reversals }, count === reversals];
}
