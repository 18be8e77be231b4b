import type { Timeline } from '../../engine/timeline';
import type { Clock } from '../../ports/clock';
import type { Isolate } from '../channel';

/** After a longer gap, cosmetic things start again and do not catch up. */
export const LONGEST_GAP_MS = 1000;
/** Peeking is the one endless cycle of states. Of a long gap, only about the last minute of it is lived through. */
const LIVED_MS = 60_000;
const PEEK_CYCLE_MS = 10_000;
/** Hosts fire timers at once when the delay overflows 32 bits. */
const LONGEST_DELAY_MS = 2 ** 30;
/** A real timer may fire this much before the clock says that it is due. */
const EARLY_MS = 4;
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
  /** Called when the jobs that were waiting have been dropped. */
  dropped(): void;
}

export function createDriver(clock: Clock, timeline: Timeline, { isolate, settle, afterGap, dropped }: Hooks): Driver {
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
      dropped();
    }
  }

  function catchUp() {
    // A clock that went back, as when fake timers are installed, carries on from where it was.
    if (clock.now() - origin < timeline.now - 1) origin = clock.now() - timeline.now;
    const present = Math.max(timeline.now, clock.now() - origin);
    let gap = false;
    for (let timer = timeline.take(present); timer && !stopped; timer = timeline.take(present)) {
      const late = present - timer.due;
      const skip = timer.label.includes('untilPeek')
        ? Math.floor((late - LIVED_MS) / PEEK_CYCLE_MS) * PEEK_CYCLE_MS
        : 0;
      if (skip > 0) timeline.after(skip, timer.kind, timer.label, timer.run);
      else if (timer.kind === 'cosmetic' && late > LONGEST_GAP_MS) gap = true;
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
      const { now } = timeline;
      const delay = Math.min(LONGEST_DELAY_MS, Math.ceil(Number(due) - now));
      alarm = due === undefined ? due : { due, handle: clock.setTimeout(() => ring(now + delay), delay) };
    }
    // In Node, only what is under way keeps the process alive.
    const holds = timeline.pending.some(({ kind }) => kind === 'phase');
    (alarm?.handle as Record<string, (() => void) | undefined> | undefined)?.[holds ? 'ref' : 'unref']?.();
  }

  function ring(time: number) {
    alarm = undefined;
    // Some fake timers leave the clock alone. Then the timer is the better witness.
    if (clock.now() - origin < time - EARLY_MS) origin = clock.now() - time;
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
