import { clamp, lerp } from '../../engine/math';
import { anchorAt, dragTo, HOME, inBounds, perchRange, restingPoint } from '../../engine/stage';
import type { Notice } from '../../machines/types';
import type { Point } from '../../ports/geometry';
import type { Stage } from '../../ports/input';
import type { PetState } from '../../ports/pet';
import type { Facing } from '../../vocabulary';
import { type Model, reducesMotion } from './model';

const TAKE_OFF_MS = 70;
const TOUCH_DOWN_MS = 300;

export const isMidHop = ({ hop }: Model, time: number): boolean => !!hop && time < hop.since + TOUCH_DOWN_MS;

/** Where it stands on its platform, or how far along a hop it is. */
export function standingPoint(model: Model, time: number): Point {
  const { stage, hop } = model;
  const to = restingPoint(stage, model.anchor);
  if (!hop || !isMidHop(model, time) || reducesMotion(model)) return to;
  const start = Math.max(hop.turnedAt, hop.since + TAKE_OFF_MS);
  const along = clamp((time - start) / (hop.since + TOUCH_DOWN_MS - start), 0, 1);
  return { x: lerp(restingPoint(stage, hop.from).x, to.x, along), y: to.y };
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
    model.spot = inBounds(stage, spot);
  } else {
    model.spot = standingPoint(model, time);
  }
  return model.spot;
}

/** Starts a hop of half the pet's size, or turns the one that is under way. */
export function hop(model: Model, notice: Notice['type'], side: Facing, time: number): void {
  const { stage } = model;
  const from = anchorAt(stage, standingPoint(model, time).x);
  const { since, origin } = (notice === 'steered' && model.hop) || { since: time, origin: from };
  const x = restingPoint(stage, origin).x + ((side === 'left' ? -1 : 1) * stage.size) / 2;
  model.hop = { since, origin, from, turnedAt: time };
  model.anchor = anchorAt(stage, clamp(x, ...perchRange(stage)));
}

export function place(model: Model, at: number | null): void {
  model.hop = null;
  model.anchor = at === null ? HOME : anchorAt(model.stage, lerp(...perchRange(model.stage), clamp(at, 0, 1)));
}

export function restage(model: Model, stage: Stage): void {
  const { anchor, drift, flight, pointer } = model;
  const from = restingPoint(model.stage, anchor);
  const to = restingPoint(stage, anchor);
  if (!flight && !pointer) model.drift = { x: drift.x + to.x - from.x, y: drift.y + to.y - from.y };
  model.stage = stage;
}
