import { createTimeline } from '../../engine/timeline';
import type { Segment, Tape } from '../../formats/recording/tape';
import { type RestoredPet, restore } from '../../runtime/probe';
import { clockOver } from './clock';

/** A second pet, which lives through a tape. */
export interface Run {
  readonly pet: RestoredPet;
  /** Goes forward to a time, applying every input and timer up to and at it. Throws what a renderer threw. */
  advanceTo(time: number): void;
}

/** In a longer stretch with no input the clock jumps ahead. Every change of state still happens, but the eyes skip their turns. */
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
  const pet = restore(checkpoint, clockOver(timers), (error) => errors.push(error));

  function waitUntil(time: number) {
    if (time - timers.now > LONGEST_WAIT_MS && !pet.isDrawn()) {
      timers.now = time - LONGEST_WAIT_MS;
      pet.catchUp();
    }
    for (let timer = timers.take(time); timer && !errors.length; timer = timers.take(time)) timer.run();
    timers.now = Math.max(timers.now, time);
    pet.catchUp();
    if (errors.length) throw errors[0];
  }

  let index = first;
  let applied = 0;
  function nextInput() {
    while (applied === segments[index]?.inputs.length) [index, applied] = [index + 1, 0];
    return segments[index]?.inputs[applied];
  }

  return {
    pet,
    advanceTo(time) {
      for (let input = nextInput(); input && input.time <= time; input = nextInput()) {
        waitUntil(input.time);
        pet.send(input.command);
        applied++;
      }
      waitUntil(time);
    },
  };
}
