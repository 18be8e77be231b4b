import { clamp, lerp } from '../../engine/math';
import { altitudeOf, dragTo, HOME, inBounds, restingPoint } from '../../engine/stage';
import type { Point } from '../../ports/geometry';
import type { Stage } from '../../ports/input';
import type { PetState } from '../../ports/pet';
import { type FlightPlan, flightAt, planOf, stepIndexAt, type TimedFlight } from './flight-plan';
import { type Model, reducesMotion } from './model';
import { pointAlong, standingPoint, strideAt } from './on-foot';

/** Where the body is, in the terms of a frame. */
export interface Whereabouts {
  readonly position: Point;
  readonly rotation: number;
  readonly altitude: number | null;
}

/** Travel that is known ahead: a flight up to its next crossing, a hop or a walk. */
export interface Travel {
  /** On the timeline. */
  readonly until: number;
  /** It changes identity whenever the plan changes. */
  readonly key: unknown;
  /** It stays valid after the plan has ended or changed. A time outside the plan gives its nearer end. */
  at(time: number): Whereabouts;
}

/** Between two steps the position is blended, so that frames at any rate move evenly. */
function alongFlight(stage: Stage, plan: FlightPlan, time: number): Whereabouts {
  // The crossing turns the body at once, which a blend would show as a spin. So the last step keeps its rotation.
  const index = Math.min(stepIndexAt(plan, time), plan.steps.length - 2);
  const [from, to] = plan.steps.slice(index, index + 2) as [TimedFlight, TimedFlight];
  const along = clamp((time - from.time) / (to.time - from.time), 0, 1);
  const blend = (axis: 'x' | 'y') => lerp(from.position[axis], to.position[axis], along);
  const position = inBounds(stage, along < 1 ? { x: blend('x'), y: blend('y') } : to.position);
  const rotation = to === plan.end ? from.rotation : lerp(from.rotation, to.rotation, along);
  return { position, rotation, altitude: altitudeOf(stage, position) };
}

export const isTravelling = (model: Model, now: number): boolean =>
  model.flight ? !reducesMotion(model) : !!strideAt(model, now);

export function travelAhead(model: Model, body: PetState['body'], now: number): Travel | null {
  const { stage, flight, stride, anchor } = model;
  if (!isTravelling(model, now)) return null;
  if (flight) {
    const plan = planOf(model, flight);
    return { until: plan.end.time, key: plan, at: (time) => alongFlight(stage, plan, time) };
  }
  if (!stride || body === 'held') return null;
  const at = (time: number) => ({ position: pointAlong(stage, stride, anchor, time), rotation: 0, altitude: 0 });
  return { until: stride.until, key: stride, at };
}

/** Moves `spot` to where the body is now, and returns it. */
export function locate(model: Model, body: PetState['body'], time: number): Point {
  const { stage, pointer, spot } = model;
  const hand = pointer?.samples.at(-1);
  if (body === 'held' && pointer && hand) {
    model.spot = dragTo(stage, { x: hand.x + pointer.offset.x, y: hand.y + pointer.offset.y });
  } else if (body === 'spawning') {
    model.anchor = HOME;
    const home = restingPoint(stage, HOME);
    model.spot = reducesMotion(model) ? home : inBounds(stage, { x: home.x, y: -Infinity });
  } else if (body === 'airborne' || body === 'despawning') {
    model.spot = inBounds(stage, flightAt(model, time)?.position ?? spot);
  } else {
    model.spot = standingPoint(model, time);
    if (model.stride?.kind === 'hop' && time >= model.stride.until) model.stride = null;
  }
  return model.spot;
}

export function restage(model: Model, stage: Stage): void {
  const { anchor, drift, flight, pointer, stride } = model;
  const from = restingPoint(model.stage, anchor);
  const to = restingPoint(stage, anchor);
  if (!flight && !pointer) model.drift = { x: drift.x + to.x - from.x, y: drift.y + to.y - from.y };
  model.stage = stage;
  // A stride is the key of its plan, which the new stage has changed.
  model.stride = stride && { ...stride };
}
