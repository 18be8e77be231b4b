import type { Route } from '../../engine/route';
import { dragTo, HOME, inBounds, restingPoint } from '../../engine/stage';
import type { Point } from '../../ports/geometry';
import type { Stage } from '../../ports/input';
import type { PetState } from '../../ports/pet';
import { flightAt } from './flight-plan';
import { type Model, reducesMotion } from './model';
import { standingPoint, strideAt } from './on-foot';

/** The travel that is under way, if it is known ahead. */
export function routeOf(model: Model, body: PetState['body'], now: number): Route | undefined {
  const { stage, flight, anchor } = model;
  if (flight) return reducesMotion(model) ? undefined : { stage, flight };
  const stride = strideAt(model, now);
  return stride && body !== 'held' ? { stage, stride, to: anchor } : undefined;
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
  const { anchor, drift, flight, pointer } = model;
  const from = restingPoint(model.stage, anchor);
  const to = restingPoint(stage, anchor);
  if (!flight && !pointer) model.drift = { x: drift.x + to.x - from.x, y: drift.y + to.y - from.y };
  model.stage = stage;
}
