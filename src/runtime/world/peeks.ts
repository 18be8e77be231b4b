import type { Timer } from '../../engine/timeline';
import { PEEK_PAUSE_MS } from '../../machines/timing';
import { clipLength } from './clips';
import { delayNames } from './delays';
import type { World } from './world';

/** Of a long gap, about this much of the peeking at its end is lived through. */
const LIVED_MS = 60_000;

const isPeek = ({ chart }: World, { label }: Timer) => delayNames(chart.logic.root).get(label) === 'untilPeek';

/**
 * Peeking is the one endless cycle of states, so catching up on a day of it would take thousands of steps.
 * For a timer that is `late`, this gives the milliseconds to skip, in whole cycles so that the rhythm is kept.
 */
export function peeksToSkip(world: World, timer: Timer, late: number): number {
  if (late <= LIVED_MS || !isPeek(world, timer)) return 0;
  const cycle = PEEK_PAUSE_MS + clipLength(world.model, { pose: 'peeking' });
  return Math.floor((late - LIVED_MS) / cycle) * cycle;
}

export function skipPeeks(world: World, ms: number): void {
  const timer = world.timeline.pending.find((each) => isPeek(world, each));
  if (timer) world.timeline.move(timer.label, timer.due + ms);
}
