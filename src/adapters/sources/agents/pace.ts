import type { Clock } from '../../../ports/clock';
import type { Status } from '../../../vocabulary';

/** The least time for which a work status shows. */
export const LEAST_MS = 400;

/** A status, or `finished`: idle with a celebration. */
export type Showing = Status | 'finished';

export const isAtRest = (status: Showing): boolean => status === 'idle' || status === 'finished';

const isUrgent = (status: Showing) => status === 'waiting' || status === 'alerting';

/** Passes statuses on without flicker. Of those that come too soon, only the latest is shown. */
export function createPace(clock: Clock, show: (status: Showing) => void): (status: Showing) => void {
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

  return (status) => {
    wanted = status;
    if (hold && !isUrgent(status)) return;
    if (hold) clock.clearTimeout(hold.handle);
    release();
  };
}
