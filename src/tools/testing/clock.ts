import { checkNumber } from '../../check';
import { createTimeline, type Timeline } from '../../engine/timeline';
import type { Clock } from '../../ports/clock';

export interface TestClock extends Clock {
  /** Moves time on, running each timer at its own time, those set on the way included. */
  advance(ms: number): void;
}

/** A clock whose time and timers are a timeline's. Whoever owns the timeline moves it on. */
export function clockOver(timeline: Timeline): Clock {
  let count = 0;
  return {
    now: () => timeline.now,
    setTimeout(callback, ms) {
      const handle = String(++count);
      timeline.after(Math.max(0, ms || 0), 'policy', handle, callback);
      return handle;
    },
    clearTimeout: (handle) => void timeline.cancel(String(handle)),
  };
}

/** A clock that starts at 0 and moves only when told to. Attached renderers get a frame every 16 ms at most. */
export function createTestClock(): TestClock {
  const timeline = createTimeline(0);
  return {
    ...clockOver(timeline),
    advance(ms) {
      checkNumber('ms', ms, 0);
      const end = timeline.now + ms;
      for (let timer = timeline.take(end); timer; timer = timeline.take(end)) timer.run();
      timeline.now = Math.max(timeline.now, end);
    },
  };
}
