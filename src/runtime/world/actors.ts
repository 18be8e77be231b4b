import { type AnyActor, fromCallback } from 'xstate';
import { endFlight, nextStepMs, startFlight, stepFlight } from '../../engine/flight';
import { POSE_TABLE, traitsOf } from '../../engine/poses';
import { anchorAt } from '../../engine/stage';
import { petMachine } from '../../machines/pet';
import type { ChartEvent, ClipInput, Context, FlightInput, Region, Run } from '../../machines/types';
import { type Model, reducesMotion } from './model';
import type { World } from './world';

/** The chart is built once and shared, so its actors find their pet through their actor system. */
export const worlds = /* @__PURE__ */ new WeakMap<AnyActor['system'], World>();

const WATCHDOG_GRACE_MS = 1000;

/** Under reduced motion a fade shows only as a still, so it takes half as long. */
export function clipLength(model: Model, { pose, variant }: Omit<Run, 'run'>): number {
  const { duration, fades } = traitsOf(pose, variant, model.settings.character);
  return fades && reducesMotion(model) ? duration / 2 : duration;
}

const clip = fromCallback<ChartEvent, ClipInput>(({ input, system, sendBack }) => {
  const { run, pose } = input;
  const { model, timeline, clips } = worlds.get(system) as World;
  const duration = clipLength(model, input);
  clips.set(run, { id: run, pose, corePose: POSE_TABLE[pose].core, duration });
  timeline.after(duration, 'phase', `clip ${run}`, () => {
    if (!model.taken.includes(run)) sendBack({ type: 'clip.done', run });
  });
  return () => {
    timeline.cancel(`clip ${run}`);
    clips.delete(run);
    model.taken = model.taken.filter((id) => id !== run);
  };
});

const flight = fromCallback<ChartEvent, FlightInput>(({ input: { run, launch }, system, sendBack }) => {
  const { model, timeline } = worlds.get(system) as World;
  // A restored pet is already in flight.
  let current = model.flight ?? startFlight(model.stage, model.spot, launch);
  model.flight = current;

  const step = () => {
    const [next, crossing] = reducesMotion(model)
      ? endFlight(model.stage, current)
      : stepFlight(model.stage, current, nextStepMs(current));
    model.flight = current = next;
    model.spot = next.position;
    if (crossing === 'landed') model.anchor = anchorAt(model.stage, next.position.x);
    else if (crossing !== 'missed') schedule();
    if (crossing) sendBack({ type: `flight.${crossing}`, run });
  };
  const schedule = () => timeline.after(reducesMotion(model) ? 0 : nextStepMs(current), 'phase', 'flight', step);
  schedule();
  return () => {
    timeline.cancel('flight');
    model.flight = null;
  };
});

const watchdog =
  (region: Region) =>
  ({ context, system }: { context: Context; system: AnyActor['system'] }) =>
    2 * clipLength((worlds.get(system) as World).model, context.runs[region]) + WATCHDOG_GRACE_MS;

/** The chart with the engine behind its actors and its watchdogs. */
export const wiredMachine = petMachine.provide({
  actors: { clip, flight },
  delays: {
    activityWatchdog: watchdog('activity'),
    bodyWatchdog: watchdog('body'),
    reactionWatchdog: watchdog('reaction'),
  },
});
