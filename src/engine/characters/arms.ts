import type { Character, Joint } from '../../ports/character';
import { measureBody } from '../face/measure';
import { RADIANS, smooth, wrap } from '../math';
import { memo } from '../memo';
import { pathBounds } from '../path';

/** An arm as a pose needs it. Lengths are in art units. */
export interface Arm {
  readonly shoulder: Joint;
  /** The joint `handLeft` or `handRight` straight below the shoulder. Only an arm with one can stretch. */
  readonly hand: Joint | undefined;
  /** From the shoulder to the hand, at rest. */
  readonly length: number;
  /** How far outward from hanging it is drawn, in degrees. */
  readonly raised: number;
  /** The share of a pose's outward turn that an arm with limits takes, so that it is straight up when ours would be. */
  readonly share: number;
  /** How much longer it has to be to clear the head when it is raised. */
  readonly clearance: number;
  /** Whether it may slide across the body without seeming to come off. */
  readonly slides: boolean;
}

/** `outward` is the way along x that leads away from the body. */
function measureArm(character: Character, name: 'Left' | 'Right', outward: number): Arm | undefined {
  const shoulder = character.joints.find(({ role }) => role === `arm${name}`);
  if (!shoulder) return undefined;
  const { x, y } = shoulder.pivot;
  const hand = character.joints.find(
    ({ id, parent, pivot }) => id === `hand${name}` && parent === shoulder.id && pivot.x === x && pivot.y > y,
  );
  const parts = character.parts.filter(({ joint }) => joint === shoulder.id);
  const box = pathBounds(parts.map(({ path }) => path).join('') || `M${x} ${y}`);
  const tip = shoulder.tip ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const body = measureBody(character);
  const raised = hand ? 0 : wrap(Math.atan2(outward * (tip.x - x), tip.y - y) / RADIANS + 90, 360) - 90;
  return {
    shoulder,
    hand,
    length: hand ? hand.pivot.y - y : 0,
    raised,
    share: Math.max(0.15, 1 - raised / 180),
    clearance: Math.max(0, body.width / 2 - outward * (x - body.x)) + 8,
    slides: !!hand || (!character.face.own && parts.some(({ overFace }) => overFace)),
  };
}

/** The left arm and the right, where the character has them. */
export const armsOf = memo(
  (character: Character) => [measureArm(character, 'Left', -1), measureArm(character, 'Right', 1)] as const,
);

/** An arm grows as it rises, so that its hand comes out from beside the head. */
export const growth = ({ clearance }: Arm, degrees: number): number => clearance * smooth((degrees - 20) / 110);

/** The scale along an arm that is raised by `degrees`, and is `extra` art units longer besides. */
export const stretchOf = (arm: Arm | undefined, degrees: number, extra = 0): number =>
  arm?.hand ? Math.max(0.5, 1 + (extra + growth(arm, degrees)) / arm.length) : 1;
