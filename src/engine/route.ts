import type { Point } from '../ports/geometry';
import type { Stage } from '../ports/input';
import { type Crossing, type Flight, nextStepMs, stepFlight } from './flight';
import { clamp, lerp } from './math';
import { memo } from './memo';
import { type Anchor, altitudeOf, inBounds, restingPoint } from './stage';

/** A flight after one of its steps. */
export interface TimedFlight extends Flight {
  /** On the timeline. */
  readonly time: number;
}

/** A hop or a walk: a move at a steady speed along the platform. */
export interface Stride {
  readonly kind: 'hop' | 'walk';
  /** When and where the hop or the walk began. */
  readonly since: number;
  readonly origin: Anchor;
  /** When and where the present leg leaves. A hop that is steered gets a new leg. */
  readonly leavesAt: number;
  readonly from: Anchor;
  readonly until: number;
}

/** Travel that is known ahead: a flight up to its next crossing, or a stride to a place on the platform. */
export type Route =
  | { readonly stage: Stage; readonly flight: TimedFlight }
  | { readonly stage: Stage; readonly stride: Stride; readonly to: Anchor };

/** Where the body is, in the terms of a frame. */
export interface Whereabouts {
  readonly position: Point;
  readonly rotation: number;
  readonly altitude: number | null;
}

/** A flight's steps up to its next crossing. They are worked out ahead, so that only the crossing needs a timer. */
export interface FlightPlan {
  /** The first is where the plan began, and the last is `end`. */
  readonly steps: readonly TimedFlight[];
  readonly end: TimedFlight;
  readonly crossing: Crossing;
}

const plans = memo((stage: Stage) =>
  memo((start: TimedFlight): FlightPlan => {
    const steps = [start];
    for (let end = start; ; ) {
      const ms = nextStepMs(end);
      const [next, crossing] = stepFlight(stage, end, ms);
      end = { ...next, time: end.time + ms };
      steps.push(end);
      if (crossing) return { steps, end, crossing };
    }
  }),
);

export const planOf = (stage: Stage, start: TimedFlight): FlightPlan => plans(stage)(start);

/** The index of the last step that was taken by `time`. */
export const stepIndexAt = ({ steps }: FlightPlan, time: number): number =>
  Math.max(
    0,
    steps.findLastIndex((step) => step.time <= time),
  );

export function pointAlong(stage: Stage, { from, leavesAt, until }: Stride, destination: Anchor, time: number): Point {
  const to = restingPoint(stage, destination);
  const along = clamp((time - leavesAt) / (until - leavesAt), 0, 1);
  return along < 1 ? { x: lerp(restingPoint(stage, from).x, to.x, along), y: to.y } : to;
}

/** Between two steps the position is blended, so that frames at any rate move evenly. */
function alongFlight(stage: Stage, plan: FlightPlan, time: number): Whereabouts {
  const index = Math.min(stepIndexAt(plan, time), plan.steps.length - 2);
  const [from, to] = plan.steps.slice(index, index + 2) as [TimedFlight, TimedFlight];
  const along = clamp((time - from.time) / (to.time - from.time), 0, 1);
  const blend = (axis: 'x' | 'y') => lerp(from.position[axis], to.position[axis], along);
  const position = inBounds(stage, along < 1 ? { x: blend('x'), y: blend('y') } : to.position);
  // The crossing turns the body at once, which a blend would show as a spin. So the last step keeps its rotation.
  const rotation = to === plan.end ? from.rotation : lerp(from.rotation, to.rotation, along);
  return { position, rotation, altitude: altitudeOf(stage, position) };
}

/** A time outside the route gives its nearer end. */
export const alongRoute = (route: Route, time: number): Whereabouts =>
  'flight' in route
    ? alongFlight(route.stage, planOf(route.stage, route.flight), time)
    : { position: pointAlong(route.stage, route.stride, route.to, time), rotation: 0, altitude: 0 };

/** When the route ends, on the timeline. */
export const endOfRoute = (route: Route): number =>
  'flight' in route ? planOf(route.stage, route.flight).end.time : route.stride.until;
