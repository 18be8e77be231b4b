import { clamp, RADIANS } from '../../../engine/math';
import { targetRect } from '../../../engine/swing/axes';
import { antennaSwing, earSwing, tailSwing } from '../../../engine/swing/stock';
import { MOST_BENT } from '../../../formats/character/limits';
import type { Joint, Part } from '../../../ports/character';
import type { Swing } from '../../../ports/swing';
import { middleOf, rounded } from '../boxes';
import type { LayerBone } from './named-bones';

const STOCK = { ear: earSwing, antenna: antennaSwing, tail: tailSwing };
/** Ours are drawn for their swings. Another's art bends less, so that it keeps its shape. */
const RESTRAINT = 0.6;
const MOST_TARGETS = 256;

/** A swing that is pinned at the joint's pivot and runs toward the middle of what the joint carries. */
function swingOf({ kind, joint: { id, pivot }, centre }: LayerBone, parts: readonly Part[]): Swing {
  const rect = targetRect(parts);
  const middle = middleOf(rect);
  const [dx, dy] = [centre.x - pivot.x, centre.y - pivot.y];
  const isUpright = Math.abs(dy) >= Math.abs(dx);
  const [along, across] = isUpright ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const [length, width] = isUpright ? [rect.height, rect.width] : [rect.width, rect.height];
  const [forward, sideways] = isUpright ? [dy, dx] : [dx, dy];
  const sign = forward < 0 ? -1 : 1;
  const swing = STOCK[kind as keyof typeof STOCK](
    id,
    parts.map((part) => part.id),
    {
      fulcrum: isUpright ? (sign > 0 ? 'top' : 'bottom') : sign > 0 ? 'left' : 'right',
      tilt: Math.round(Math.atan2(sideways, Math.abs(forward)) / RADIANS) + 0,
      offset_along: rounded(clamp(0.5 + (sign * (pivot[along] - middle[along])) / length, -1, 1)),
      offset_across: rounded(clamp((pivot[across] - middle[across]) / width, -1, 1)),
    },
  );
  return {
    ...swing,
    motions: swing.motions.map((motion) => ({ ...motion, magnitude: rounded(motion.magnitude * RESTRAINT) })),
  };
}

/** Swings for ears, antennae and tails. A swing bends paths, so a limb with a picture or a clip only turns. */
export function swingsOf(bones: readonly LayerBone[], parts: readonly Part[]): Swing[] {
  let room = MOST_BENT;
  return bones.flatMap((bone) => {
    const own = parts.filter(({ joint }) => joint === bone.joint.id);
    const size = own.reduce((sum, { path }) => sum + path.length, 0);
    const isRigid = own.some(({ image, clips, feature }) => image || clips || feature);
    if (!(bone.kind in STOCK) || isRigid || size > room || own.length > MOST_TARGETS) return [];
    room -= size;
    return swingOf(bone, own);
  });
}

/** The pendulum of a joint in the skin. It is marked as baked because the skin does the bending, and its target is not reshaped. */
export function swayOf({ id, pivot, tip = pivot, turn: [, most = 180] = [0, 180], role }: Joint, target: Part): Swing {
  const [dx, dy] = [tip.x - pivot.x, tip.y - pivot.y];
  const fulcrum = Math.abs(dy) >= Math.abs(dx) ? (dy > 0 ? 'top' : 'bottom') : dx > 0 ? 'left' : 'right';
  const swing = earSwing(id, [target.id], { fulcrum });
  // A parameter of 1 moves a tip to the right or down, which on these two sides is a turn against the clock.
  const flip = fulcrum === 'top' || fulcrum === 'right';
  // A lock of hair has little room, and would only knock against its limits at full strength.
  const share = !role && id.startsWith('lock') ? Math.min(1, most / 10) : 1;
  const motions = swing.motions.map((motion) => ({ ...motion, flip, magnitude: rounded(motion.magnitude * share) }));
  return { ...swing, baked: true, motions };
}
