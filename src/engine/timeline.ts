/**
 * A `phase` timer ends a clip or a flight, and keeps a Node process alive. A `policy` timer is one of the chart's
 * delays, such as falling asleep, and does not. A `cosmetic` timer changes no state, and is dropped when it is long overdue.
 */
export type TimerKind = 'phase' | 'policy' | 'cosmetic';

export interface Timer {
  readonly due: number;
  readonly kind: TimerKind;
  /** An id, unique among pending timers. */
  readonly label: string;
  readonly run: () => void;
}

/** One queue for everything that happens later, ordered by due time, then by insertion. Times are in ms. */
export interface Timeline {
  now: number;
  readonly pending: Timer[];
  after(delay: number, kind: TimerKind, label: string, run: () => void): void;
  at(due: number, kind: TimerKind, label: string, run: () => void): void;
  find(label: string): Timer | undefined;
  /** Gives a pending timer another due time. */
  move(label: string, due: number): void;
  /** Says whether the timer was still pending. */
  cancel(label: string): boolean;
  /** Removes the first timer that is due by `time`, and moves `now` to it. */
  take(time: number): Timer | undefined;
}

export function createTimeline(start: number): Timeline {
  const pending: Timer[] = [];
  const timeline: Timeline = {
    now: start,
    pending,
    after: (delay, kind, label, run) => timeline.at(timeline.now + delay, kind, label, run),
    at(due, kind, label, run) {
      pending.splice(pending.filter((timer) => timer.due <= due).length, 0, { due, kind, label, run });
    },
    find: (label) => pending.find((timer) => timer.label === label),
    move(label, due) {
      const timer = timeline.find(label);
      if (timer && timeline.cancel(label)) timeline.at(due, timer.kind, label, timer.run);
    },
    cancel(label) {
      const index = pending.findIndex((timer) => timer.label === label);
      return index >= 0 && !!pending.splice(index, 1);
    },
    take(time) {
      const [first] = pending;
      if (!first || first.due > time) return;
      timeline.now = first.due;
      return pending.shift();
    },
  };
  return timeline;
}
