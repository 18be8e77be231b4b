import type { Timeline } from '../engine/timeline';
import type { Clock } from '../ports/clock';
import type { Isolate } from './channel';

/** After a longer gap, cosmetic things start again and do not catch up. */
export const LONGEST_GAP_MS = 1000;
const MOST_JOBS_AT_ONCE = 10_000;

/** Moves a timeline along a clock, and runs jobs on it one at a time. */
export interface Driver {
  /** Runs the first job, before any time passes. */
  start(job: () => void): void;
  /** Brings the timeline to the present and runs the job. From inside another job, it waits its turn. */
  run(job: () => void): void;
  /** As `run`, for a job that changes nothing and so need not wait. */
  read(job: () => void): void;
  /** A time on the timeline, on the clock. */
  toClock(time: number): number;
  /** Ends all timers. Later jobs are dropped. */
  stop(): void;
}

interface Hooks {
  isolate: Isolate;
  /** Called after each timer and each job. */
  settle(): void;
  /** Called at the present, when a cosmetic timer was dropped. */
  afterGap(): void;
}

export function createDriver(clock: Clock, timeline: Timeline, { isolate, settle, afterGap }: Hooks): Driver {
  const queue: (() => void)[] = [];
  let origin = clock.now() - timeline.now;
  let running = false;
  let stopped = false;
  let alarm: { handle: unknown; due: number } | undefined;

  function step(job: () => void) {
    isolate(job);
    if (!stopped) isolate(settle);
  }

  /** Timers that are due go before commands, as they do for a command from outside; so a replay keeps the order. */
  function drain() {
    for (let jobs = 0; !stopped; jobs++) {
      const job = timeline.take(timeline.now)?.run ?? queue.shift();
      if (!job) return;
      step(job);
      if (jobs < MOST_JOBS_AT_ONCE || !queue.length) continue;
      isolate(() => {
        throw new Error(`statepet: listeners sent over ${MOST_JOBS_AT_ONCE} commands at once; the rest were dropped`);
      });
      queue.length = 0;
    }
  }

  function catchUp() {
    // A clock that went back, as when fake timers are installed, carries on from where it was.
    if (clock.now() - origin < timeline.now - 1) origin = clock.now() - timeline.now;
    const present = Math.max(timeline.now, clock.now() - origin);
    let gap = false;
    for (let timer = timeline.take(present); timer && !stopped; timer = timeline.take(present)) {
      if (timer.kind === 'cosmetic' && present - timer.due > LONGEST_GAP_MS) gap = true;
      else step(timer.run);
      drain();
    }
    timeline.now = present;
    if (gap && !stopped) step(afterGap);
  }

  function arm() {
    const due = stopped ? undefined : timeline.pending[0]?.due;
    if (alarm?.due !== due) {
      if (alarm) clock.clearTimeout(alarm.handle);
      alarm =
        due === undefined
          ? due
          : { due, handle: clock.setTimeout(ring, Math.min(2 ** 30, Math.ceil(due - timeline.now))) };
    }
    // In Node, only what is under way keeps the process alive.
    const holds = timeline.pending.some(({ kind }) => kind === 'phase');
    (alarm?.handle as Record<string, (() => void) | undefined> | undefined)?.[holds ? 'ref' : 'unref']?.();
  }

  function ring() {
    alarm = undefined;
    read(() => {});
  }

  function enter(job: () => void) {
    running = true;
    try {
      job();
    } finally {
      drain();
      running = false;
      arm();
    }
  }

  function read(job: () => void) {
    if (running || stopped) job();
    else
      enter(() => {
        catchUp();
        job();
      });
  }

  return {
    start: (job) => enter(() => step(job)),
    run: (job) => read(() => stopped || queue.push(job)),
    read,
    toClock: (time) => time + origin,
    stop() {
      stopped = true;
      queue.length = 0;
    },
  };
}
