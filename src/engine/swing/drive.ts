import type { Character, Joint, Rig } from '../../ports/character';
import type { Point } from '../../ports/geometry';
import type { Swing } from '../../ports/swing';
import type { Facing } from '../../vocabulary';
import { RADIANS } from '../math';
import { axesOf, targetRect } from './axes';

/** What moves the pendulums at one moment: the joints by role, and the pet's place on the stage. */
export interface Carriage {
  readonly rig: Rig;
  /** Stage pixels. */
  readonly position: Point;
  readonly size: number;
  /** Degrees clockwise on screen. */
  readonly rotation: number;
  readonly facing: Facing;
}

export type Drive = (time: number) => Carriage;

/** Where a swing hangs on the body. */
export interface Mount {
  readonly tip: Point;
  /** From its own joint up to the root. */
  readonly joints: readonly Joint[];
  /** The share of downward movement that it feels as movement to the right. */
  readonly lean: number;
}

/** What a swing feels: its place (x, y) and its turn, each from −1 to 1, then its speed (x, y) likewise. */
export type Feel = [x: number, y: number, turn: number, speedX: number, speedY: number];

/** Art units of joint movement that fill an input's range. */
const FULL_MOVE = 32;
/** The speed that is felt at about three quarters of the most, in the pet's own sizes a second. */
const BRISK = 6;
/** Even an upright part feels this much of a fall, so a landing whips it. */
const LEAN = 0.7;

export function mountOf({ parts, joints }: Character, swing: Swing): Mount {
  let joint = parts.find(({ id }) => id === swing.targets[0])?.joint;
  const { root, along, across, length } = axesOf(swing, targetRect(parts, swing.targets, joint as string));
  return {
    tip: { x: root.x + along.x * length, y: root.y + along.y * length },
    joints: [...joints].reverse().filter(({ id, parent }) => {
      if (id !== joint) return false;
      joint = parent;
      return true;
    }),
    lean: across.y < 0 ? -LEAN : LEAN,
  };
}

/** `velocity` is in stage pixels a second. All that is felt is bounded, so no input can blow a pendulum up. */
export function feelOf({ tip, joints }: Mount, { rig, size, rotation, facing }: Carriage, velocity: Point): Feel {
  const mirror = facing === 'left' ? -1 : 1;
  let { x, y } = tip;
  let turn = rotation * mirror;
  for (const { role, pivot } of joints) {
    const move = role && rig[role];
    if (!move) continue;
    const degrees = move.rotation ?? 0;
    const to = rotate((x - pivot.x) * (move.scaleX ?? 1), (y - pivot.y) * (move.scaleY ?? 1), degrees);
    x = pivot.x + to.x + (move.x ?? 0);
    y = pivot.y + to.y + (move.y ?? 0);
    turn += degrees;
  }
  const speed = rotate(velocity.x / size / BRISK, velocity.y / size / BRISK, -rotation);
  const felt = [(x - tip.x) / FULL_MOVE, (y - tip.y) / FULL_MOVE, Math.sin(turn * RADIANS), speed.x * mirror, speed.y];
  return felt.map(Math.tanh) as Feel;
}

function rotate(x: number, y: number, degrees: number): Point {
  const cos = Math.cos(degrees * RADIANS);
  const sin = Math.sin(degrees * RADIANS);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
