import { clamp, lerp, RADIANS } from '../../engine/math';
import type { Character, Joint } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import type { Point, Transform } from '../../ports/geometry';
import { apply, IDENTITY, type Matrix, multiply, place } from '../matrix';
import { weightReader } from './weights';

/** All that a bend depends on. */
export interface Bend extends Pick<Frame, 'joints' | 'swings'> {
  readonly character: Pick<Character, 'joints' | 'skin' | 'face' | 'swings'>;
}

/** How a skin moves in one frame. The root joint's own movement is left out. */
export interface Field {
  /** Where a point of the drawing goes. */
  move(point: Point): Point;
  /** The face's movement, which has no squash in it. */
  readonly face: Matrix;
  /** The movement of the rigid parts on a joint, which is fastened to the skin at its pivot. */
  carry(joint: string): Matrix;
  /** Where a point of those parts goes, if a swing bends them, as it does a lock of hair. */
  swung(joint: string): ((point: Point) => Point) | undefined;
}

/** Degrees that a swing of magnitude 1 turns its joint when its parameter is 1. */
const SWAY_DEGREES = 40;
/** The face slides by this share of the head's move forward or back, so that the head seems to turn. */
const FACE_LEAD = 0.35;

/** Hair makes up for this share of the head's tilt, so that its tips still hang. */
const HANG = 0.45;

const REST: Transform = { x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1 };

/** A joint's transform, with the turn of the swing that is named after it. */
function swayed({ character, joints, swings }: Bend, { id, turn }: Joint): Transform {
  const posed = joints[id] ?? REST;
  const motion = character.swings?.find((swing) => swing.id === id && swing.baked)?.motions[0];
  if (!motion) return posed;
  const value = swings[motion.parameters[0] ?? ''] ?? 0;
  const rotation = posed.rotation + SWAY_DEGREES * motion.magnitude * (motion.flip ? -value : value);
  return { ...posed, rotation: turn ? clamp(rotation, ...turn) : rotation };
}

/**
 * Moves a point by a share of a joint's transform. It turns through that share of the angle, where blending two
 * finished positions would pinch a limb at its joint.
 */
function moveBy(point: Point, pivot: Point, { x, y, rotation, scaleX, scaleY }: Transform, weight: number): Point {
  // A squash reaches nearly all the way down to the feet, so that the belly bulges.
  const loose = (1 - weight) * (1 - weight);
  const squashed = 1 - loose * loose;
  const dx = (point.x - pivot.x) * lerp(1, scaleX, squashed);
  const dy = (point.y - pivot.y) * lerp(1, scaleY, squashed);
  const cos = Math.cos(weight * rotation * RADIANS);
  const sin = Math.sin(weight * rotation * RADIANS);
  return { x: pivot.x + weight * x + cos * dx - sin * dy, y: pivot.y + weight * y + sin * dx + cos * dy };
}

const faceCentre = ({ face }: Bend['character']): Point => ({
  x: face.x + face.width / 2,
  y: face.y + face.height / 2,
});

/** The one field that moves every point of a skinned character: those of its paths, and the corners of its pictures' triangles. */
export function fieldOf(bend: Bend): Field {
  const { joints, skin, face: worn } = bend.character;
  // A parent is listed before its children, and a point is moved from the tips inward.
  const bones = joints
    .flatMap((joint) => {
      const weights = joint.parent && skin?.weights[joint.id];
      const transform = swayed(bend, joint);
      const { x, y, rotation, scaleX, scaleY } = transform;
      const isMoved = x || y || rotation || scaleX !== 1 || scaleY !== 1;
      return weights && isMoved ? { pivot: joint.pivot, transform, weightAt: weightReader(weights) } : [];
    })
    .reverse();

  function byBones(rest: Point): Point {
    let point = rest;
    for (const { pivot, transform, weightAt } of bones) {
      const weight = weightAt(rest);
      if (weight) point = moveBy(point, pivot, transform, weight);
    }
    return point;
  }

  /** Moves and turns as the skin does at one point, without its stretch. */
  function rigidAt(point: Point, { x, y }: Point): Matrix {
    const turn = bones.reduce((sum, { transform, weightAt }) => sum + weightAt(point) * transform.rotation, 0);
    return place(x - point.x, y - point.y, 1, 1, turn, point);
  }

  const centre = faceCentre(bend.character);
  const lead = FACE_LEAD * (bend.joints[worn.joint]?.x ?? 0);
  const face = multiply(rigidAt(centre, byBones(centre)), place(lead, 0));
  const faceWeightAt = skin?.face && weightReader(skin.face);

  function move(rest: Point): Point {
    const firmness = faceWeightAt?.(rest);
    if (!firmness) return byBones(rest);
    const firm = apply(face, rest);
    if (firmness === 1) return firm;
    const soft = byBones(rest);
    return { x: lerp(soft.x, firm.x, firmness), y: lerp(soft.y, firm.y, firmness) };
  }

  /** The movement of the place where a joint is fastened. */
  function baseOf({ parent = '', pivot, depth }: Joint): Matrix {
    if (depth !== undefined) return multiply(face, place(depth * lead, 0));
    return skin?.weights[parent] ? rigidAt(pivot, move(pivot)) : carry(parent);
  }

  function carry(id: string): Matrix {
    const joint = joints.find((each) => each.id === id);
    if (!joint?.parent) return IDENTITY;
    const { x, y, scaleX, scaleY, rotation } = bend.joints[id] ?? REST;
    return multiply(baseOf(joint), place(x, y, scaleX, scaleY, rotation, joint.pivot));
  }

  /** The root stays as it is, and the tip goes as far to the side as the swing's turn would take it. */
  function swung(id: string) {
    const joint = joints.find((each) => each.id === id);
    if (!joint?.tip || !bend.character.swings?.some((swing) => swing.id === id && swing.baked)) return undefined;
    const { pivot, tip, role, turn: [least, most] = [-180, 180] } = joint;
    const carried = carry(id);
    const [dx, dy] = [tip.x - pivot.x, tip.y - pivot.y];
    const hang = !role && dy > 0 ? (-HANG * Math.atan2(carried[1], carried[0])) / RADIANS : 0;
    const turn = clamp(swayed(bend, joint).rotation + hang, least, most) - (bend.joints[id]?.rotation ?? 0);
    const lengthSquared = dx * dx + dy * dy || 1;
    return ({ x, y }: Point) => {
      const along = Math.max(0, ((x - pivot.x) * dx + (y - pivot.y) * dy) / lengthSquared);
      const aside = turn * RADIANS * along * along;
      return apply(carried, { x: x - aside * dy, y: y + aside * dx });
    };
  }

  return { move, face, carry, swung };
}
