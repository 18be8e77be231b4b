import { clamp } from '../../../engine/math';
import { loop } from '../../../engine/poses/timing';
import type { Ink, Joint } from '../../../ports/character';
import type { Point, Rect } from '../../../ports/geometry';
import { apply } from '../../../render/matrix';
import type { Anatomy } from '../anatomy/anatomy';
import { middleOf, rounded } from '../boxes';
import { CLATTER, LAPTOP, MUG, table } from './drawings';
import type { Spot } from './footing';
import type { Stage, StagedProp } from './props';
import { freePlace, isInProfile, spanOf, VIEW } from './room';

/** The height and half the width of the laptop's lid as it is drawn, and the least height at which it is plainly one. */
const LID = { drawn: 28, half: 23, least: 21 };
/** How far the keys are before the laptop's origin, and above it. */
const KEYS = { x: 25, y: 9 };
/** A table that would be lower than this is left out, and the laptop stands on the ground. */
const LOWEST_TABLE = 9;
/** The head comes down by about this much when it is at work. */
const HUNCH = 7;

/** What has to show above a laptop: the whole face, or only the eyes of a face that is low down. */
const seenOver = ({ face, faceBox }: Anatomy, ground: number): Rect | undefined =>
  [face ?? faceBox, faceBox].find(({ y, height }) => ground - y - height - HUNCH >= LID.least);

/**
 * Whether it sits behind its laptop: it has no hand in front to lay on the keys, faces the viewer, and is tall enough to
 * look over the lid.
 */
export function sitsBehind(anatomy: Anatomy, ground: number, hand: Joint | undefined): boolean {
  const { eyes, figure } = anatomy;
  const isSideways = eyes ? isInProfile(anatomy) : figure.box.width > figure.box.height;
  const standsOnCaption = figure.ground < ground - 8;
  // A hand that is level with the eyes would need a table that is too tall.
  const reachesKeys = hand && !(eyes && hand.pivot.y < eyes.y + eyes.height);
  return !reachesKeys && !isSideways && !standsOnCaption && !!seenOver(anatomy, ground);
}

/** On the ground in front of it, as large as leaves its face in view. */
function inFront({ anatomy, still, ground, way }: Stage): Spot {
  const seen = seenOver(anatomy, ground) ?? anatomy.faceBox;
  const chin = apply(still.face, { x: middleOf(seen).x, y: seen.y + seen.height });
  const size = clamp((ground - chin.y - 2) / LID.drawn, LID.least / LID.drawn, 1.1);
  return { x: chin.x + (seen === anatomy.face ? 5 : -4) * way, y: ground, size };
}

/** With its keys under the hand, and as large as the picture has room for. */
function underHand({ keys, still, ground, way }: Stage, hand: Joint): Spot {
  const { x, y } = still.handAt(hand, 3);
  const [left, right] = spanOf(keys.flatMap(({ points }) => points));
  const room = VIEW.right - VIEW.left - (way > 0 ? x - left : right - x);
  const size = clamp(room / (KEYS.x + LID.half + 2), LID.least / LID.drawn, 1);
  const height = ground - y - KEYS.y * size;
  return { x: x + way * KEYS.x * size, y: height < LOWEST_TABLE ? ground : ground - height, size };
}

/** A laptop that it types at: on a table under its hand, on the ground in front of it, or at its feet. */
export function workplaceFor(stage: Stage): StagedProp[] {
  const { anatomy, still, ground, way, spot, hand } = stage;
  const isBehind = sitsBehind(anatomy, ground, hand);
  const { x, y, size } = isBehind ? inFront(stage) : hand ? underHand(stage, hand) : { ...spot, x: spot.x + 4 * way };
  const standing = (id: string, parts: Ink[], at: Point, scale = size): StagedProp => ({
    id,
    parts,
    scale: rounded(scale),
    scaleX: way,
    depth: hand && !isBehind ? 'back' : 'front',
    fine: true,
    place: () => at,
  });
  const laptop = standing('laptop', LAPTOP, { x, y });
  if (isBehind) {
    const mug = freePlace(still.points, { x: x - way * (30 * size + 14), y: y - 7 }, 4, 0);
    return mug ? [standing('mug', MUG, { x: mug.x, y }, 1), laptop] : [laptop];
  }
  const [on, off] = [rounded(size), rounded(0.6 * size)];
  const scale = loop(250, { at: 0, value: on, ease: 'step' }, { at: 125, value: off, ease: 'step' });
  const clatter = { ...standing('clatter', CLATTER, { x: x - way * size * 15, y: y - size * 19 }), scale };
  if (y === ground) return [laptop, clatter];
  const under = table(Math.round(27 * size), Math.round(ground - y));
  return [standing('table', under, { x: x - 3 * way, y: ground }, 1), laptop, clatter];
}
