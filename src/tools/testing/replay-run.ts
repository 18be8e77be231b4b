import { createTimeline } from '../../engine/timeline';
import { type Runtime, restore } from '../../runtime/probe';
import { clockOver } from './clock';
import type { Segment, Tape } from './record-tape';

/** A second pet, which lives through a tape. */
export interface Run {
  readonly runtime: Runtime;
  /** Goes forward to a time, applying every input and timer up to and at it. Throws what a renderer threw. */
  advanceTo(time: number): void;
}

/** The rest of a longer quiet is jumped, as on a sleeping laptop: every deadline runs, but the eyes' turns do not. */
const LONGEST_WAIT_MS = 600_000;

/** The index of the last segment that began by `time`, or of the first. */
export const segmentAt = ({ segments }: Tape, time: number): number =>
  Math.max(
    0,
    segments.findLastIndex(({ checkpoint }) => checkpoint.time <= time),
  );

/** Starts a run at one of a tape's checkpoints. */
export function startRun({ segments }: Tape, first = 0): Run {
  const { checkpoint } = segments[first] as Segment;
  const errors: unknown[] = [];
  // Not a test clock: adding up differences would miss a browser's fractional times by a rounding error.
  const timers = createTimeline(checkpoint.time);
  const runtime = restore(checkpoint, clockOver(timers), (error) => errors.push(error));

  function waitUntil(time: number) {
    if (time - timers.now > LONGEST_WAIT_MS && !runtime.display.renderers.size) {
      timers.now = time - LONGEST_WAIT_MS;
      runtime.driver.read(() => {});
    }
    for (let timer = timers.take(time); timer && !errors.length; timer = timers.take(time)) timer.run();
    timers.now = Math.max(timers.now, time);
    runtime.driver.read(() => {});
    if (errors.length) throw errors[0];
  }

  let index = first;
  let applied = 0;
  function nextInput() {
    while (applied === segments[index]?.inputs.length) [index, applied] = [index + 1, 0];
    return segments[index]?.inputs[applied];
  }

  return {
    runtime,
    advanceTo(time) {
      for (let input = nextInput(); input && input.time <= time; input = nextInput()) {
        waitUntil(input.time);
        runtime.send(input.command);
        applied++;
      }
      waitUntil(time);
    },
  };
}
