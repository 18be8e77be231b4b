import { type Crossing, endFlight, type Flight, nextStepMs, startFlight, stepFlight } from '../../engine/flight';
import { anchorAt } from '../../engine/stage';
import type { ChartEvent, FlightInput } from '../../machines/types';
import { type Model, reducesMotion } from './model';
import type { World } from './world';

export const FLIGHT_TIMER = 'flight';

/** A flight after one of its steps. */
export interface TimedFlight extends Flight {
  /** On the timeline. */
  readonly time: number;
}

/** A flight's steps up to its next crossing. They are worked out ahead, so that only the crossing needs a timer. */
export interface FlightPlan {
  /** The first is where the plan began, and the last is `end`. */
  readonly steps: readonly TimedFlight[];
  readonly end: TimedFlight;
  readonly crossing: Crossing;
}

/** `model.flight` is replaced whenever the stage changes, so it alone is the key. */
const plans = new WeakMap<TimedFlight, FlightPlan>();

export function planOf({ stage }: Model, start: TimedFlight): FlightPlan {
  let plan = plans.get(start);
  const steps = [start];
  for (let end = start; !plan; ) {
    const ms = nextStepMs(end);
    const [next, crossing] = stepFlight(stage, end, ms);
    end = { ...next, time: end.time + ms };
    steps.push(end);
    if (!crossing) continue;
    plan = { steps, end, crossing };
    plans.set(start, plan);
  }
  return plan;
}

/** The index of the last step that was taken by `time`. */
export const stepIndexAt = ({ steps }: FlightPlan, time: number): number =>
  Math.max(
    0,
    steps.findLastIndex((step) => step.time <= time),
  );

/** The flight as it is at `time`, or null when there is none. */
export function flightAt(model: Model, time: number): TimedFlight | null {
  if (!model.flight) return null;
  const plan = planOf(model, model.flight);
  return plan.steps[stepIndexAt(plan, time)] as TimedFlight;
}

/** When the flight's timer is due. Under reduced motion a flight ends at once. */
const crossingTime = (model: Model, flight: TimedFlight, now: number): number =>
  reducesMotion(model) ? now : planOf(model, flight).end.time;

/** Makes a change that a flight depends on. The steps so far stand, and the rest are planned again. */
export function replanAround({ model, timeline }: World, change: () => void): void {
  const flight = flightAt(model, timeline.now);
  change();
  if (!flight) return;
  model.flight = { ...flight };
  timeline.move(FLIGHT_TIMER, crossingTime(model, model.flight, timeline.now));
}

/** Runs a flight, and sends each crossing. Returns a function that stops it. */
export function fly({ model, timeline }: World, { run, launch }: FlightInput, send: (event: ChartEvent) => void) {
  function awaitCrossing(from: TimedFlight) {
    model.flight = from;
    timeline.at(crossingTime(model, from, timeline.now), 'phase', FLIGHT_TIMER, cross);
  }

  function cross() {
    const start = model.flight as TimedFlight;
    const plan = planOf(model, start);
    const [next, crossing] = reducesMotion(model) ? endFlight(model.stage, start) : [plan.end, plan.crossing];
    model.spot = next.position;
    if (crossing === 'landed') model.anchor = anchorAt(model.stage, next.position.x);
    else if (crossing !== 'missed') awaitCrossing(plan.end);
    send({ type: `flight.${crossing as Crossing}`, run });
  }

  // A restored pet is already in flight.
  awaitCrossing(model.flight ?? { ...startFlight(model.stage, model.spot, launch), time: timeline.now });
  return () => {
    timeline.cancel(FLIGHT_TIMER);
    model.flight = null;
  };
}
