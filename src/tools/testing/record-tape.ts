import { check, checkNumber } from '../../check';
import { type Checkpoint, type Command, type Runtime, takeCheckpoint } from '../../runtime/probe';

export interface TimedCommand {
  readonly time: number;
  readonly command: Command;
}

/** A checkpoint, and what was done to the pet from then until the next one. */
export interface Segment {
  readonly checkpoint: Checkpoint;
  readonly inputs: TimedCommand[];
}

/** A stretch of a pet's life, in ms on its timeline. The first checkpoint may be older than `start`. */
export interface Tape {
  readonly start: number;
  readonly end: number;
  readonly segments: readonly [Segment, ...Segment[]];
}

export const DEFAULT_WINDOW_MS = 600_000;
export const LONGEST_WINDOW_MS = 6 * 3_600_000;
export const MOST_INPUTS = 200_000;
/** These two bound the work of a seek. */
const SEGMENT_MS = 5000;
const SEGMENT_INPUTS = 200;

export function checkWindow(name: string, value: unknown): asserts value is number {
  checkNumber(name, value, 0);
  check(value <= LONGEST_WINDOW_MS, name, `at most ${LONGEST_WINDOW_MS} (six hours)`, value);
}

export interface Taping {
  /** The window up to now, or up to the pet's disposal. */
  read(): Tape;
  stop(): void;
}

/** Keeps a pet's latest inputs, with checkpoints among them. It sets no timer, so at rest it costs nothing. */
export function startTape(runtime: Runtime, windowMs: number): Taping {
  if (runtime.disposed) throw new Error('statepet: this pet is disposed, so there is nothing to record');
  const { timeline } = runtime.world;
  const segments: Segment[] = [];
  let kept = 0;
  let disposedAt: number | undefined;
  let stopped = false;

  const cut = () => segments.push({ checkpoint: takeCheckpoint(runtime), inputs: [] });

  function cutIfDue() {
    const last = segments.at(-1);
    // A checkpoint stands for a settled moment, so none is taken among the timers of one millisecond.
    if (!last || (timeline.pending[0]?.due ?? Infinity) <= timeline.now) return;
    if (timeline.now - last.checkpoint.time < SEGMENT_MS && last.inputs.length < SEGMENT_INPUTS) return;
    cut();
    const isSpent = (next?: Segment) =>
      next && (next.checkpoint.time <= timeline.now - windowMs || kept > MOST_INPUTS - SEGMENT_INPUTS);
    while (isSpent(segments[1])) kept -= segments.shift()?.inputs.length ?? 0;
  }

  const stops = [
    runtime.states.add(cutIfDue),
    runtime.commands.add({
      next(command) {
        cutIfDue();
        if (segments.at(-1)?.inputs.push({ time: timeline.now, command })) kept++;
      },
      complete() {
        disposedAt = timeline.now;
      },
    }),
  ];
  // From inside a listener this waits for the step to end.
  runtime.driver.run(() => stopped || segments.length || cut());

  return {
    read() {
      runtime.driver.read(() => {});
      if (!segments.length) cut();
      const end = disposedAt ?? timeline.now;
      const copy = segments.map((segment) =>
        segment === segments.at(-1) ? { ...segment, inputs: [...segment.inputs] } : segment,
      ) as [Segment, ...Segment[]];
      return { start: Math.max(copy[0].checkpoint.time, end - windowMs), end, segments: copy };
    },
    stop() {
      stopped = true;
      segments.length = 0;
      for (const stop of stops) stop();
    },
  };
}
