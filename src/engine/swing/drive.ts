import type { Character, Rig } from '../../ports/character';
import type { Point } from '../../ports/geometry';
import type { Swing } from '../../ports/swing';
import type { Facing } from '../../vocabulary';
import { RADIANS } from '../math';

/** What moves the pendulums at one moment: the joints by role, and the pet's place on the stage. */
export interface Carriage {
  readonly rig: Rig;
  /** Stage pixels. */
  readonly position: Point;
  readonly size: number;
  /** Degrees clockwise on screen. */
  readonly rotation: number;
  readonly facing?: Facing;
}

export type Drive = (time: number) => Carriage;

/** What a swing feels, as the body faces: its joint's place and turn, and the pet's speed. */
export type Feel = [x: number, y: number, turn: number, lateral: number, vertical: number];

/** Art units of joint movement that fill an input's range. */
const FULL_MOVE = 24;
/** The travel between two samples that is felt at three quarters of the most, in the pet's own sizes. */
const BRISK = 0.2;
/** The share of a fall that is felt sideways, so that a landing whips even an upright part. */
const LEAN = 0.7;

/** `before` is the position at the last sample. Every figure is within ±1, so nothing can blow a pendulum up. */
export function feelOf(
  { parts, joints, skin }: Character,
  { id: name, targets, tilt, fulcrum }: Swing,
  carriage: Carriage,
  before: Point,
): Feel {
  const { rig, position, size, facing } = carriage;
  const mirror = facing === 'left' ? -1 : 1;
  const jointOf = (wanted?: string) => joints.find(({ id }) => id === wanted);
  // On a skin, a swing that is named after a joint sways that joint.
  const own = (skin && jointOf(name)) ?? jointOf(parts.find(({ id }) => id === targets[0])?.joint);
  let turn = carriage.rotation * mirror;
  let right = 0;
  let down = 0;
  for (let joint = own; own && joint; joint = jointOf(joint.parent)) {
    const { x = 0, y = 0, rotation = 0, scaleY = 1 } = (joint.role && rig[joint.role]) ?? {};
    const lever = joint.pivot.y - own.pivot.y;
    right += x + lever * rotation * RADIANS;
    down += y + lever * (1 - scaleY);
    turn += rotation;
  }
  // A tilted part feels some of the other direction: a landing throws upright ears out, and hanging ears in.
  const skew = tilt * RADIANS * (fulcrum === 'bottom' || fulcrum === 'right' ? 1 : -1);
  const lean = skew < 0 ? -LEAN : LEAN;
  const fall = (position.y - before.y) / size / BRISK;
  const travel = ((position.x - before.x) / size / BRISK) * mirror;
  return [
    (right + down * lean) / FULL_MOVE,
    down / FULL_MOVE,
    Math.sin(turn * RADIANS),
    travel + fall * lean,
    fall + travel * skew,
  ].map(Math.tanh) as Feel;
}
