import { check, checkNumber } from '../../check';
import { type Recording, writeRecording } from '../../formats/recording/recording';
import { LONGEST_WINDOW_MS, MOST_INPUTS, type Segment, type Tape } from '../../formats/recording/tape';
import type { Probe } from '../../runtime/probe';
import { segmentAt, startRun } from './replay-run';

export const DEFAULT_WINDOW_MS = 600_000;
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
export function startTape(probe: Probe, windowMs: number): Taping {
  if (probe.disposed) throw new Error('statepet: this pet is disposed, so there is nothing to record');
  const segments: Segment[] = [];
  let kept = 0;
  let disposedAt: number | undefined;
  let stopped = false;

  const cut = () => segments.push({ checkpoint: probe.checkpoint(), inputs: [] });

  function cutIfDue() {
    const last = segments.at(-1);
    // A replay runs all timers that are due before it looks at the state, so a checkpoint waits for them too.
    if (!last || !probe.isSettled) return;
    if (probe.now - last.checkpoint.time < SEGMENT_MS && last.inputs.length < SEGMENT_INPUTS) return;
    cut();
    const isSpent = (next?: Segment) =>
      next && (next.checkpoint.time <= probe.now - windowMs || kept > MOST_INPUTS - SEGMENT_INPUTS);
    while (isSpent(segments[1])) kept -= segments.shift()?.inputs.length ?? 0;
  }

  const stops = [
    probe.onState(cutIfDue),
    probe.onCommand({
      next(command) {
        cutIfDue();
        if (segments.at(-1)?.inputs.push({ time: probe.now, command })) kept++;
      },
      complete() {
        disposedAt = probe.now;
      },
    }),
  ];
  probe.betweenSteps(() => stopped || segments.length || cut());

  return {
    read() {
      probe.catchUp();
      if (!segments.length) cut();
      const end = disposedAt ?? probe.now;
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

/** What happened from the tape's `start` on, with a checkpoint at exactly that time. */
function trim(tape: Tape): Segment {
  const first = tape.segments[0].checkpoint;
  const inputs = tape.segments.flatMap((segment) => segment.inputs);
  if (first.time === tape.start) return { checkpoint: first, inputs };
  const { pet, advanceTo } = startRun(tape, segmentAt(tape, tape.start));
  advanceTo(tape.start);
  const checkpoint = pet.checkpoint();
  pet.dispose();
  return { checkpoint, inputs: inputs.filter(({ time }) => time > tape.start) };
}

export const toRecording = (tape: Tape): Recording => writeRecording(trim(tape), tape.start, tape.end);
