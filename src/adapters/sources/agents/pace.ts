import type { Clock } from '../../../ports/clock';
import type { StatusPose } from './signal';
import { statusOfPose } from './tools';

/** The least time for which a work status shows. */
export const LEAST_MS = 400;

/** A status, a variant, or the end of a task that is done, with a celebration or without. */
export type Showing = StatusPose | 'finished' | 'finishedQuietly';

export const isAtRest = (showing: Showing): showing is 'idle' | 'finished' | 'finishedQuietly' =>
  showing === 'idle' || showing === 'finished' || showing === 'finishedQuietly';

const isUrgent = (showing: Showing) => !isAtRest(showing) && /^(waiting|alerting)$/.test(statusOfPose(showing));

/** Passes statuses on without flicker. Of those that come too soon, only the latest is shown. */
export function createPace(clock: Clock, show: (showing: Showing) => void): (showing: Showing) => void {
  let shown: Showing = 'idle';
  let wanted: Showing = 'idle';
  let hold: { handle: unknown } | undefined;

  function release() {
    hold = undefined;
    if (wanted === shown) return;
    shown = wanted;
    if (!isAtRest(shown) && !isUrgent(shown)) hold = { handle: clock.setTimeout(release, LEAST_MS) };
    show(shown);
  }

  return (showing) => {
    wanted = showing;
    if (hold && !isUrgent(showing)) return;
    if (hold) clock.clearTimeout(hold.handle);
    release();
  };
}
