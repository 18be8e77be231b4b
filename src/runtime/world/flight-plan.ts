import { type Crossing, endFlight, startFlight } from '../../engine/flight';
import { planOf, stepIndexAt, type TimedFlight } from '../../engine/route';
import { anchorAt } from '../../engine/stage';
import type { ChartEvent, FlightInput } from '../../machines/types';
import { type Model, reducesMotion } from './model';
import type { World } from './world';

export const FLIGHT_TIMER = 'flight';

/** The flight as it is at `time`, or null when there is none. */
export function flightAt(model: Model, time: number): TimedFlight | null {
  if (!model.flight) return null;
  const plan = planOf(model.stage, model.flight);
  return plan.steps[stepIndexAt(plan, time)] as TimedFlight;
}

/** When the flight's timer is due. Under reduced motion a flight ends at once. */
const crossingTime = (model: Model, flight: TimedFlight, now: number): number =>
  reducesMotion(model) ? now : planOf(model.stage, flight).end.time;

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
    const plan = planOf(model.stage, start);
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
