import type { BodyClip } from '../../ports/pose';
import { POSE_TABLE, shownTraits } from '../poses';
import type { Situation } from '../situation';

const SLOWING = 1.5;
const LONGEST_WAIT_MS = 120_000;

/** One playing of a flourish. */
interface Turn {
  readonly clip: BodyClip;
  readonly start: number;
  readonly duration: number;
}

/** The flourish that is under way at `time`, or else the next one. A pose that opens a status is its first flourish. */
export function nextFlourish(situation: Situation, time: number): Turn | undefined {
  const { flourish } = shownTraits(situation);
  if (!flourish || situation.reducedMotion) return undefined;
  const { clips, duration, after } = flourish;
  let start = situation.poseSince + (POSE_TABLE[situation.pose].opens === situation.base ? 0 : after);
  let count = 0;
  for (let wait = after; start + duration <= time; ) {
    wait = Math.min(wait * SLOWING, LONGEST_WAIT_MS);
    // Once the waits stop growing, hours of them are skipped in one step.
    const turns = wait < LONGEST_WAIT_MS ? 1 : Math.floor((time - start - duration) / wait) + 1;
    start += turns * wait;
    count += turns;
  }
  return { clip: clips[count % clips.length] as BodyClip, start, duration };
}
