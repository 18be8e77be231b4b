import type { Timeline, Timer } from '../../engine/timeline';
import type { Clock } from '../../ports/clock';
import type { Isolate } from '../channel';

/** After a longer gap, cosmetic things start again and do not catch up. */
export const LONGEST_GAP_MS = 1000;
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
  /** Converts a time on the timeline to the clock's time. */
  toClock(time: number): number;
  /** Ends all timers. Later jobs are dropped. */
  stop(): void;
}

interface Hooks {
  isolate: Isolate;
  /** Called after each timer and each job. */
  settle(): void;
  /** Called before a timer that is overdue runs. It may give a job that puts the timer off. */
  postpone(timer: Timer, late: number): (() => void) | undefined;
  /** Called at the present, when a cosmetic timer was dropped. */
  afterGap(): void;
  /** Called when the jobs that were waiting have been dropped. */
  dropped(): void;
}

export function createDriver(clock: Clock, timeline: Timeline, hooks: Hooks): Driver {
  const { isolate, settle, postpone, afterGap, dropped } = hooks;
  const queue: (() => void)[] = [];
  let origin = clock.now() - timeline.now;
  let running = false;
  let stopped = false;
  let alarm: { handle: unknown; due: number } | undefined;

  function step(job: () => void) {
    isolate(job);
    if (!stopped) isolate(settle);
  }

  /** Due timers run before queued commands. A replay sends every command from outside, which gives this same order. */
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
    for (let [timer] = timeline.pending; timer && timer.due <= present && !stopped; [timer] = timeline.pending) {
      const late = present - timer.due;
      const putOff = postpone(timer, late);
      if (!putOff) timeline.take(present);
      if (timer.kind === 'cosmetic' && late > LONGEST_GAP_MS) gap = true;
      else step(putOff ?? timer.run);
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
    // In Node, only a clip or a flight keeps the process alive.
    const holds = timeline.pending.some(({ kind }) => kind === 'phase');
    (alarm?.handle as Record<string, (() => void) | undefined> | undefined)?.[holds ? 'ref' : 'unref']?.();
  }

  function ring(time: number) {
    alarm = undefined;
    // Some fake timers fire without moving the clock. The timer shows that the time has passed, so the timeline moves on.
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
