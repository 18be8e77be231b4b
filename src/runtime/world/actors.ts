import { type AnyActor, fromCallback } from 'xstate';
import { type Crossing, endFlight, startFlight } from '../../engine/flight';
import { POSE_TABLE, traitsOf } from '../../engine/poses';
import { anchorAt } from '../../engine/stage';
import { petMachine } from '../../machines/pet';
import type { ChartEvent, ClipInput, Context, FlightInput, Region, Run } from '../../machines/types';
import { crossingTime, FLIGHT_TIMER, planOf, type TimedFlight } from './flight-plan';
import { type Model, reducesMotion } from './model';
import { startWalk, stopWalk } from './on-foot';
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
  const awaitCrossing = (from: TimedFlight) => {
    model.flight = from;
    timeline.at(crossingTime(model, from, timeline.now), 'phase', FLIGHT_TIMER, cross);
  };

  function cross() {
    const start = model.flight as TimedFlight;
    const plan = planOf(model, start);
    const [next, crossing] = reducesMotion(model) ? endFlight(model.stage, start) : [plan.end, plan.crossing];
    model.spot = next.position;
    if (crossing === 'landed') model.anchor = anchorAt(model.stage, next.position.x);
    else if (crossing !== 'missed') awaitCrossing(plan.end);
    sendBack({ type: `flight.${crossing as Crossing}`, run });
  }

  // A restored pet is already in flight.
  awaitCrossing(model.flight ?? { ...startFlight(model.stage, model.spot, launch), time: timeline.now });
  return () => {
    timeline.cancel(FLIGHT_TIMER);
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
  actions: {
    startWalk({ event, system }) {
      const { model, timeline } = worlds.get(system) as World;
      if (event.type === 'walk') startWalk(model, event.to, event.duration, timeline.now);
    },
    stopWalk({ system }) {
      const { model, timeline } = worlds.get(system) as World;
      stopWalk(model, timeline.now);
    },
  },
  delays: {
    activityWatchdog: watchdog('activity'),
    bodyWatchdog: watchdog('body'),
    reactionWatchdog: watchdog('reaction'),
  },
});
