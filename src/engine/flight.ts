import type { Point } from '../ports/geometry';
import type { Stage } from '../ports/input';
import { clamp, lerp } from './math';
import { groundOf, inBounds, isOverPlatform, limitsOf } from './stage';

export const STEP_MS = 8;
export const KEY_THROW: Point = { x: 1400, y: -420 };
const IMPACT_MS = 48;
const LONGEST_FLIGHT_MS = 4000;
/** px/s² */
const GRAVITY = 1800;
const RESTITUTION = 0.2;
const SPIN_DEGREES_PER_PX = 0.65;
/** deg/s */
const RIGHTING = 720;
/** px/s upward: righting fades in as the pet slows from this to the top of its arc. */
const RIGHTING_FROM = 450;

/** A throw or a drop, between two steps. */
export interface Flight {
  readonly position: Point;
  /** px/s */
  readonly velocity: Point;
  /** Degrees. */
  readonly rotation: number;
  readonly elapsed: number;
  /** Milliseconds left of the freeze against a wall. */
  readonly frozen: number;
  /** Whether its feet were at or above the platform after the last step. */
  readonly above: boolean;
  /** A straight drop is eased, not simulated. */
  readonly drop: { readonly from: number; readonly duration: number; readonly homing: boolean } | null;
}

export type Crossing = 'impact' | 'rebound' | 'landed' | 'missed';
export type Step = readonly [Flight, Crossing?];

export const dropDuration = (distance: number): number => Math.round(clamp(20 * Math.sqrt(distance), 180, 700));

const lands = (stage: Stage, flight: Flight): boolean =>
  !!flight.drop?.homing || (flight.above && isOverPlatform(stage, flight.position.x));

const dropEnd = (stage: Stage, flight: Flight): number =>
  lands(stage, flight) ? groundOf(stage) : limitsOf(stage).bottom;

export function startFlight(stage: Stage, position: Point, launch: Point | 'drop' | 'respawn'): Flight {
  const ground = groundOf(stage);
  const still = { position, velocity: { x: 0, y: 0 }, rotation: 0, elapsed: 0, frozen: 0, above: position.y <= ground };
  if (typeof launch === 'object') {
    // A flick along the platform would land before it had left, so it gets the keyboard throw's lift.
    const skims = position.y === ground && Math.abs(launch.x) > Math.abs(launch.y);
    return { ...still, velocity: skims ? { x: launch.x, y: Math.min(launch.y, KEY_THROW.y) } : launch, drop: null };
  }
  const drop = { from: position.y, duration: 0, homing: launch === 'respawn' };
  const distance = Math.abs(dropEnd(stage, { ...still, drop }) - position.y);
  return { ...still, drop: { ...drop, duration: dropDuration(distance) } };
}

/** The length of the next step: only a drop's last one is short. */
export const nextStepMs = ({ drop, elapsed }: Flight): number =>
  Math.min(STEP_MS, (drop?.duration ?? Infinity) - elapsed);

/** Ends a flight with no more travel: a throw is put on the platform, and a drop ends as it would have. */
export function endFlight(stage: Stage, flight: Flight): Step {
  const landed = !flight.drop || lands(stage, flight);
  const { x, width } = stage.platform;
  const position = landed
    ? { x: clamp(flight.position.x, x, x + width), y: groundOf(stage) }
    : { x: flight.position.x, y: Infinity };
  return [{ ...flight, position: inBounds(stage, position), rotation: 0 }, landed ? 'landed' : 'missed'];
}

function spin({ rotation }: Flight, dx: number, vy: number, seconds: number): number {
  const righting = clamp(1 + vy / RIGHTING_FROM, 0, 1);
  const turned = rotation + dx * SPIN_DEGREES_PER_PX * (1 - righting);
  const most = RIGHTING * righting * seconds;
  return turned + clamp(Math.round(turned / 360) * 360 - turned, -most, most);
}

function fly(stage: Stage, flight: Flight, ms: number): Step {
  const { left, right, top, bottom } = limitsOf(stage);
  const from = inBounds(stage, flight.position);
  const { velocity } = flight;
  const wall = velocity.x > 0 ? right : left;
  const untilWall = velocity.x ? Math.max(0, (wall - from.x) / velocity.x) : Infinity;
  const seconds = Math.min(ms / 1000, untilWall);
  const x = from.x + velocity.x * seconds;
  const y = from.y + velocity.y * seconds + (GRAVITY * seconds ** 2) / 2;
  let vy = velocity.y + GRAVITY * seconds;

  // The whole segment is tested, so no speed can tunnel through the platform.
  const ground = groundOf(stage);
  if (flight.above && y >= ground && vy > 0) {
    const crossing = lerp(from.x, x, clamp((ground - from.y) / (y - from.y) || 0, 0, 1));
    if (isOverPlatform(stage, crossing)) return endFlight(stage, { ...flight, position: { x: crossing, y } });
  }
  if (y >= bottom && vy > 0) return [{ ...flight, position: { x, y: bottom }, rotation: 0 }, 'missed'];

  if (y < top && vy < 0) vy *= -RESTITUTION;
  const position = { x, y: Math.max(y, top) };
  const moved = { ...flight, position, above: position.y <= ground, velocity: { x: velocity.x, y: vy } };
  if (untilWall > seconds) return [{ ...moved, rotation: spin(flight, x - from.x, vy, seconds) }];
  const rebound = { x: velocity.x * -RESTITUTION, y: vy };
  return [{ ...moved, velocity: rebound, rotation: -90 * Math.sign(velocity.x), frozen: IMPACT_MS }, 'impact'];
}

/** One step, against the stage as it is now. */
export function stepFlight(stage: Stage, before: Flight, ms: number): Step {
  const flight = { ...before, elapsed: before.elapsed + ms };
  const { drop, elapsed, position } = flight;
  if (elapsed >= (drop?.duration ?? LONGEST_FLIGHT_MS)) return endFlight(stage, flight);
  if (drop) {
    const y = lerp(drop.from, dropEnd(stage, flight), (elapsed / drop.duration) ** 2);
    return [{ ...flight, position: inBounds(stage, { x: position.x, y }) }];
  }
  if (!flight.frozen) return fly(stage, flight, ms);
  const frozen = Math.max(0, flight.frozen - ms);
  return [{ ...flight, frozen, position: inBounds(stage, position) }, frozen ? undefined : 'rebound'];
}
