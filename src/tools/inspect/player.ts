import type { Tape } from '../../formats/recording/tape';
import type { Frame } from '../../ports/frame';
import type { Probe } from '../../runtime/probe';
import { startTape } from '../testing/record-tape';
import { type Run, segmentAt, startRun } from '../testing/replay-run';
import { type Journal, keepJournal } from './journal';

/** A pet at one time, and how it looked. */
export interface Moment {
  readonly probe: Probe;
  readonly frame: Frame;
}

/** Pendulums move only while frames are taken, so a seek takes one this long before the time that it goes to. */
const LEAD_IN_MS = 900;
const SLICE_MS = 12;

/** Gives a function that goes to any time on a tape. Its runs hold no real timers, so they need no clearing up. */
export function createPlayer(tape: Tape): (time: number) => Moment {
  let run: Run | undefined;
  return (time) => {
    const leadIn = time - LEAD_IN_MS;
    const index = segmentAt(tape, leadIn);
    const now = run?.pet.now ?? Infinity;
    if (!run || time < now || index > segmentAt(tape, now)) run = startRun(tape, index);
    const { pet, advanceTo } = run;
    advanceTo(leadIn);
    pet.frame();
    advanceTo(time);
    return { probe: pet, frame: pet.frame() };
  };
}

/** Lives through a loaded tape once, in slices, to give it a journal and the checkpoints that make seeking quick. */
export async function indexTape(loaded: Tape): Promise<{ tape: Tape; journal: Journal }> {
  const { pet, advanceTo } = startRun(loaded);
  const taping = startTape(pet, Infinity);
  const journal = keepJournal(pet, () => {});
  let sliceEnd = performance.now() + SLICE_MS;
  for (let time = loaded.start; time < loaded.end; time += 1000) {
    advanceTo(time);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resume) => setTimeout(resume));
    sliceEnd = performance.now() + SLICE_MS;
  }
  advanceTo(loaded.end);
  return { tape: taping.read(), journal };
}
