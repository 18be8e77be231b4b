import { bake } from '../animation/bake';
import type { Curves } from '../animation/curve';
import { POSE_TABLE } from '../poses';
import type { Situation } from '../situation';

const SLOWING = 1.5;
const LONGEST_WAIT_MS = 120_000;

/** One playing of a flourish. Times are on the pet's timeline. */
interface Turn {
  readonly curves: Curves;
  readonly start: number;
  readonly end: number;
}

/** The flourish that is under way at `time`, or else the next one. A pose that opens a status is its first flourish. */
export function nextFlourish(situation: Situation, time: number): Turn | undefined {
  const { traits, flourishes } = bake(situation);
  if (!traits.flourish || situation.reducedMotion || situation.steady) return undefined;
  const { duration, after } = traits.flourish;
  let start = situation.poseSince + (POSE_TABLE[situation.pose].opens === situation.base ? 0 : after);
  let count = 0;
  for (let wait = after; start + duration <= time; ) {
    wait = Math.min(wait * SLOWING, LONGEST_WAIT_MS);
    // Once the waits stop growing, hours of them are skipped in one step.
    const turns = wait < LONGEST_WAIT_MS ? 1 : Math.floor((time - start - duration) / wait) + 1;
    start += turns * wait;
    count += turns;
  }
  return { curves: flourishes[count % flourishes.length] as Curves, start, end: start + duration };
}
