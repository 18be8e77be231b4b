import { clamp } from '../../../engine/math';
import { loop } from '../../../engine/poses/timing';
import type { Joint } from '../../../ports/character';
import type { Rect } from '../../../ports/geometry';
import { apply } from '../../../render/matrix';
import type { Anatomy } from '../anatomy/anatomy';
import { middleOf, rounded } from '../boxes';
import { CLATTER, LAPTOP, MUG, table } from './drawings';
import { type Spot, standing } from './footing';
import type { Stage, StagedProp } from './props';
import { freePlace, isInProfile, spanOf, VIEW } from './room';

/** The height and half the width of the laptop's lid as it is drawn, and the least height at which it is plainly one. */
const LID = { drawn: 28, half: 23, least: 21 };
/** How far the keys are before the laptop's origin, and above it. */
const KEYS = { x: 25, y: 9 };
/** A table that would be lower than this is left out, and the laptop stands on the ground. */
const LOWEST_TABLE = 9;
/** The least scale of a laptop that has a table and a hand to say what it is. */
const SMALLEST_ON_TABLE = 0.64;
/** The head comes down by about this much when it is at work. */
const HUNCH = 7;

/** What has to show above a laptop: the whole face, or only the eyes of a face that is low down. */
const seenOver = ({ face, faceBox }: Anatomy, ground: number): Rect | undefined =>
  [face ?? faceBox, faceBox].find(({ y, height }) => ground - y - height - HUNCH >= LID.least);

/** Where its laptop is: under its hand, in front of it so that it looks over the lid, or at its feet. */
export type Desk = 'underHand' | 'inFront' | 'atFeet';

export function deskFor(anatomy: Anatomy, ground: number, hand: Joint | undefined): Desk {
  const { eyes, figure } = anatomy;
  const isSideways = eyes ? isInProfile(anatomy) : figure.box.width > figure.box.height;
  const standsOnCaption = figure.ground < ground - 8;
  const canLookOver = !isSideways && !standsOnCaption && seenOver(anatomy, ground);
  // A hand that is level with the eyes needs a table that is very tall, so that is the last choice.
  const isHigh = hand && eyes && hand.pivot.y < eyes.y + eyes.height;
  if (hand && !(isHigh && canLookOver)) return 'underHand';
  return canLookOver ? 'inFront' : 'atFeet';
}

/** On the ground in front of it, as large as leaves its face in view. */
function inFront({ anatomy, still, ground, way }: Stage): Spot {
  const seen = seenOver(anatomy, ground) ?? anatomy.faceBox;
  const chin = apply(still.face, { x: middleOf(seen).x, y: seen.y + seen.height });
  const size = clamp((ground - chin.y - 2) / LID.drawn, LID.least / LID.drawn, 1.1);
  // A lid that is as high as the mouth stands aside, or it would look like a mask, and its keys like teeth.
  const aside = seen === anatomy.face ? 5 : 0.2 * seen.width + 28 * size;
  return { x: chin.x + aside * way, y: ground, size };
}

/** With its keys under the hand, and as large as the picture has room for. */
function underHand({ keys, still, ground, way }: Stage, hand: Joint): Spot {
  const { x, y } = still.handAt(hand, 3);
  const [left, right] = spanOf(keys.flatMap(({ points }) => points));
  const room = VIEW.right - VIEW.left - (way > 0 ? x - left : right - x);
  const size = clamp(room / (KEYS.x + LID.half + 2), SMALLEST_ON_TABLE, 1);
  const height = ground - y - KEYS.y * size;
  // Where even the smallest does not fit, it goes further behind the hand.
  const ahead = Math.min(KEYS.x * size, room - (LID.half + 2) * size);
  return { x: x + way * ahead, y: height < LOWEST_TABLE ? ground : ground - height, size };
}

/** A laptop that it types at, with a mug or a table. */
export function workplaceFor(stage: Stage): StagedProp[] {
  const { still, ground, way, spot, hand, desk } = stage;
  if (desk === 'inFront') {
    const at = inFront(stage);
    const laptop = standing('laptop', LAPTOP, at, way);
    const mug = freePlace(still.points, { x: at.x - way * (30 * at.size + 14), y: at.y - 7 }, 4, 0);
    return mug ? [standing('mug', MUG, { x: mug.x, y: at.y, size: 1 }, way), laptop] : [laptop];
  }
  const { x, y, size } = hand ? underHand(stage, hand) : { ...spot, x: spot.x + 4 * way };
  const [on, off] = [rounded(size), rounded(0.6 * size)];
  const scale = loop(250, { at: 0, value: on, ease: 'step' }, { at: 125, value: off, ease: 'step' });
  const under = table(Math.round(27 * size), Math.round(ground - y));
  return [
    ...(y < ground ? [standing('table', under, { x: x - 3 * way, y: ground, size: 1 }, way)] : []),
    standing('laptop', LAPTOP, { x, y, size }, way),
    { ...standing('clatter', CLATTER, { x: x - way * size * 15, y: y - size * 19, size }, way), scale },
  ].map((prop) => ({ ...prop, depth: hand ? 'back' : 'front' }));
}
