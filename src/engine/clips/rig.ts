import type { Character, Rig, Role } from '../../ports/character';
import type { Point } from '../../ports/geometry';
import { type Arm, armsOf, growth, stretchOf } from '../characters/arms';
import { clamp, RADIANS, smooth, wrap } from '../math';
import type { Stance } from './stance';

/** From the feet to the middle of the body, in art units. */
const MIDDLE = 40;
/** An arm with no hand turns no further than this, inward and outward, or it would seem to come off. */
const STIFF_TURN = [-50, 140] as const;

/** The most that somebody's drawing is squashed, in percent. Any flatter, it would seem to shrink. */
const OWN_SQUASH = 16;
/** The same for a badge or a logo, which has to keep its shape. */
const RIGID_SQUASH = 5;
/** The share of a lean that a stiff drawing takes. It may be far taller than the bodies that the poses were made for. */
const OWN_LEAN = 0.55;

/** Changes a stance so that one hand, 0 for the left and 1 for the right, is on a point, or points at it. */
export function reachFor(stance: Stance, character: Character, side: 0 | 1, { x, y }: Point): void {
  const arm = armsOf(character)[side];
  if (!arm) return;
  const { pivot } = arm.shoulder;
  const [out, down] = [(side ? 1 : -1) * (x - pivot.x), y - pivot.y];
  // Straight up counts as outward, so that a hand overhead never gets there across the face.
  const degrees = wrap(Math.atan2(out, down) / RADIANS + 150, 360) - 150;
  const name = side ? 'Right' : 'Left';
  stance[`arm${name}`] = degrees - stance.arms;
  stance[`stretch${name}`] = Math.hypot(out, down) - arm.length - growth(arm, degrees);
}

/** `inward` is the way along x that leads toward the body. */
function armTransform(arm: Arm | undefined, inward: number, degrees: number, stretch: number, reach: number) {
  if (!arm) return {};
  const { shoulder, raised, slides, share } = arm;
  if (shoulder.turn) {
    const turn = clamp(inward * degrees * (degrees > 0 ? share : 1), ...shoulder.turn);
    // It has no hand to send out, so it reaches by sliding along itself.
    const angle = (turn + inward * raised) * RADIANS;
    return { x: -stretch * Math.sin(angle), y: stretch * Math.cos(angle), rotation: turn };
  }
  // The poses are made for an arm that hangs, so one that is drawn raised has less far to go.
  const turn = degrees - raised * smooth(degrees / 60);
  const slide = slides ? reach : 0;
  return {
    x: inward * slide,
    y: 0.7 * Math.min(10, slide),
    rotation: inward * (slides ? turn : clamp(turn, ...STIFF_TURN)) * (shoulder.flex ?? 1),
    scaleY: stretchOf(arm, degrees, stretch),
  };
}

/** Maps a stance onto the roles of a character's joints. */
export function toRig(stance: Stance, character: Character): Rig {
  const { spin, ears, arms, reach, kick, stride } = stance;
  const [left, right] = armsOf(character);
  const size = 1 - stance.shrink / 100;
  const { version, skin, face } = character;
  const most = version > 2 && !skin ? RIGID_SQUASH : skin || face.own ? OWN_SQUASH : 100;
  const squash = clamp(stance.squash, -most, most) / 100;
  const turn = (role: Role, degrees: number) =>
    degrees * (character.joints.find((joint) => joint.role === role)?.flex ?? 1);
  return {
    root: {
      x: stance.shift - MIDDLE * size * Math.sin(spin * RADIANS),
      y: MIDDLE * (size * Math.cos(spin * RADIANS) - 1) - stance.rise,
      rotation: spin,
      scaleX: size,
      scaleY: size,
    },
    body: {
      rotation: turn('body', stance.lean * (face.own && version < 3 ? OWN_LEAN : 1)),
      scaleX: 1 + squash * 0.8,
      scaleY: 1 - squash,
    },
    head: { x: stance.peer, y: stance.nod, rotation: turn('head', stance.tilt) },
    earLeft: { rotation: turn('earLeft', ears + stance.earLeft) },
    earRight: { rotation: turn('earRight', -ears - stance.earRight) },
    armLeft: armTransform(left, 1, arms + stance.armLeft, stance.stretchLeft, reach),
    armRight: armTransform(right, -1, arms + stance.armRight, stance.stretchRight, reach),
    footLeft: { x: -stride, y: Math.min(0, kick) },
    footRight: { x: stride, y: Math.min(0, -kick) },
    antenna: { rotation: turn('antenna', stance.antenna) },
    tail: { rotation: turn('tail', stance.antenna) + stance.tail },
  };
}
