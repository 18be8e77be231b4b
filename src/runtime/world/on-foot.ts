import { clamp, lerp } from '../../engine/math';
import { pointAlong, type Stride } from '../../engine/route';
import { type Anchor, anchorAt, HOME, perchRange, restingPoint } from '../../engine/stage';
import { HOP_AIRTIME_MS } from '../../machines/timing';
import type { Point } from '../../ports/geometry';
import type { Stage } from '../../ports/input';
import type { Facing } from '../../vocabulary';
import { type Model, reducesMotion } from './model';

/** A hop begins with a crouch, in which the pet does not move sideways. */
export const CROUCH_MS = 70;
/** In the pet's own sizes a second. */
const WALK_SPEED = 3.5;
const STROLL_SPEED = 0.75;
/** A pet that steps aside runs if it must, so that it is out of the way by then. */
const LONGEST_WALK_MS = 800;
/** Time for one visible step. */
const SHORTEST_WALK_MS = 160;

/** The hop or walk that is moving the pet at `time`. */
export const strideAt = (model: Model, time: number): Stride | null =>
  model.stride && time < model.stride.until && !reducesMotion(model) ? model.stride : null;

/** Where it stands on its platform, or how far along a hop or a walk it is. */
export function standingPoint(model: Model, time: number): Point {
  const stride = strideAt(model, time);
  return stride ? pointAlong(model.stage, stride, model.anchor, time) : restingPoint(model.stage, model.anchor);
}

const anchorNow = (model: Model, time: number): Anchor => anchorAt(model.stage, standingPoint(model, time).x);

/** A place from 0 to 1 along the platform, or null for home. */
export const anchorOf = (stage: Stage, at: number | null): Anchor =>
  at === null ? HOME : anchorAt(stage, lerp(...perchRange(stage), clamp(at, 0, 1)));

/** Starts a hop of half the pet's size. With `steers`, it turns the one that is under way. */
export function hop(model: Model, side: Facing, time: number, steers: boolean): void {
  const { stage } = model;
  const from = anchorNow(model, time);
  const { since, origin } = (steers && model.stride) || { since: time, origin: from };
  const leavesAt = Math.max(time, since + CROUCH_MS);
  const x = restingPoint(stage, origin).x + ((side === 'left' ? -1 : 1) * stage.size) / 2;
  model.stride = { kind: 'hop', since, origin, leavesAt, from, until: since + HOP_AIRTIME_MS };
  model.anchor = anchorAt(stage, clamp(x, ...perchRange(stage)));
}

export function walkDuration({ size }: Stage, distance: number, stroll: boolean): number {
  const ms = (1000 * distance) / size / (stroll ? STROLL_SPEED : WALK_SPEED);
  return Math.round(clamp(ms, SHORTEST_WALK_MS, stroll ? Infinity : LONGEST_WALK_MS));
}

export function startWalk(model: Model, to: number | null, duration: number, time: number): void {
  const from = anchorNow(model, time);
  model.stride = { kind: 'walk', since: time, origin: from, leavesAt: time, from, until: time + duration };
  model.anchor = anchorOf(model.stage, to);
}

/** Ends a walk where the pet is now. */
export function stopWalk(model: Model, time: number): void {
  if (strideAt(model, time)) model.anchor = anchorNow(model, time);
  model.stride = null;
}
