import type { Frame } from '../../ports/frame';
import type { Runtime } from '../../runtime/probe';
import { startTape, type Tape } from '../testing/record-tape';
import { type Run, segmentAt, startRun } from '../testing/replay-run';
import { type Journal, keepJournal } from './journal';

/** A pet at one time, and how it looked. */
export interface Moment {
  readonly runtime: Runtime;
  readonly frame: Frame;
}

/** Pendulums are stepped only while someone looks, so a seek looks this long before it arrives. */
const LEAD_IN_MS = 900;
const SLICE_MS = 12;

/** Gives a function that goes to any time on a tape. Its runs hold no real timers, so they need no clearing up. */
export function createPlayer(tape: Tape): (time: number) => Moment {
  let run: Run | undefined;
  return (time) => {
    const leadIn = time - LEAD_IN_MS;
    const index = segmentAt(tape, leadIn);
    const now = run?.runtime.world.timeline.now ?? Infinity;
    if (!run || time < now || index > segmentAt(tape, now)) run = startRun(tape, index);
    const { runtime, advanceTo } = run;
    advanceTo(leadIn);
    runtime.shoot();
    advanceTo(time);
    return { runtime, frame: runtime.shoot().frame };
  };
}

/** Lives through a loaded tape once, in slices, to give it a journal and the checkpoints that make seeking quick. */
export async function study(loaded: Tape): Promise<{ tape: Tape; journal: Journal }> {
  const { runtime, advanceTo } = startRun(loaded);
  const taping = startTape(runtime, Infinity);
  const journal = keepJournal(runtime, () => {});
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
