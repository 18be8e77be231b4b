import { clamp, distance, lerp, RADIANS } from '../../../engine/math';
import { loop } from '../../../engine/poses/timing';
import { QUESTION } from '../../../engine/props/drawings';
import type { Joint } from '../../../ports/character';
import type { Point } from '../../../ports/geometry';
import { apply } from '../../../render/matrix';
import { middleOf } from '../boxes';
import { CALLING, handle, SPEECH_TAIL, WAVE_LINES } from './drawings';
import type { Stage, StagedProp } from './props';
import type { Posed } from './puppet';
import { cheapest, crowdingOf, excessOf, freePlace, type Intrusion, intrusionOn, range, spanOf, VIEW } from './room';

/** The radius of the sign as it is drawn, with its outline. */
const RADIUS = 19;
/** A pole has to show for this far between the hand and the sign. */
const SHORTEST_POLE = 10;
/** How far the lines of a wave or a call reach outward from their origin. */
const LINES_REACH = 8;

/** The clearest place for the sign's middle. `costOf` says what else is wrong with a place. */
function signPlace({ keys, crown }: Stage, lowest: number, costOf: (place: Point, intrusion: Intrusion) => number) {
  const points = keys.flatMap((posed) => posed.points);
  const [intrusion, [least, most]] = [intrusionOn(points), spanOf(points)];
  const choices = [0.92, 0.8].flatMap((scale) => {
    const radius = scale * RADIUS;
    return range(-30, 130, 2).flatMap((x) => {
      const crowding = crowdingOf([Math.min(least, x - radius), Math.max(most, x + radius)]);
      return range(VIEW.top + radius, Math.min(45, lowest - radius), 3).map((y) => {
        const covers = 7 * intrusion(x, y, radius + 2);
        const cost = crowding + covers + costOf({ x, y }, intrusion) + 0.3 * Math.abs(y - crown.y) + 70 * (1 - scale);
        return { x, y, scale, cost };
      });
    });
  });
  return cheapest(choices);
}

const angleTo = (from: Point, to: Point) => Math.atan2(to.x - from.x, from.y - to.y);

/** A sign on a pole, which passes behind the hand. */
function heldSign(stage: Stage, holder: Joint): StagedProp[] {
  const gripIn = (posed: Posed) => posed.handAt(holder, 2.5);
  const grip = gripIn(stage.still);
  const { scale, ...top } = signPlace(stage, grip.y - SHORTEST_POLE, ({ x, y }, intrusion) => {
    // The pole may pass behind a foot or a tail, but not behind the head.
    const hidden = range(0.4, 0.9, 0.1).map((t) => intrusion(lerp(grip.x, x, t), lerp(grip.y, y, t), 1));
    return 1.2 * Math.abs(x - grip.x) + 2 * hidden.reduce((sum, one) => sum + one);
  });
  const length = Math.round(distance(grip, top));
  const angleIn = (posed: Posed) => angleTo(gripIn(posed), top);
  // A hand that rises slides up the pole, since the sign would else leave the picture.
  const belowSign = (posed: Posed, by: number): Point => {
    const from = gripIn(posed);
    const along = Math.min(length, distance(from, top)) - by;
    return { x: from.x + along * Math.sin(angleIn(posed)), y: from.y - along * Math.cos(angleIn(posed)) };
  };
  const topIn = (posed: Posed) => belowSign(posed, 0);
  const place = (posed: Posed) => ({ ...belowSign(posed, length), rotation: angleIn(posed) / RADIANS });
  return [
    { id: 'pole', parts: handle(length), depth: 'back', place },
    { id: 'question', parts: QUESTION, depth: 'back', scale, unmirrored: true, place: topIn },
  ];
}

/** The same sign as a speech balloon, whose tail points at the face. */
function spokenSign(stage: Stage): StagedProp[] {
  const { anatomy, still, way } = stage;
  const face = apply(still.face, middleOf(anatomy.faceBox));
  const { scale, x, y } = signPlace(stage, face.y + 8, (place, intrusion) => {
    const tip = (RADIUS + 6) / (distance(place, face) || 1);
    return (
      0.4 * Math.abs(place.x - face.x - 42 * way) +
      9 * intrusion(lerp(place.x, face.x, tip), lerp(place.y, face.y, tip), 0)
    );
  });
  const rotation = angleTo(face, { x, y }) / RADIANS;
  return [
    { id: 'question', parts: QUESTION, depth: 'back', scale, unmirrored: true, place: () => ({ x, y }) },
    {
      id: 'tail',
      parts: SPEECH_TAIL,
      depth: 'back',
      scale,
      place: () => ({ x, y, rotation: clamp(rotation, -50, 50) }),
    },
  ];
}

/** Lines that go along with the hand that waves, or else stand beside the head, away from the sign. */
function linesFor({ still, keys, crown, waver, anatomy }: Stage, sign: Point): StagedProp[] {
  const head = still.move(crown);
  const side = (waver ? still.handAt(waver).x < head.x : sign.x > head.x) ? -1 : 1;
  const byHand = (posed: Posed) => {
    const { x, y } = waver ? posed.handAt(waver) : head;
    return { x: x + 5 * side, y: y - 3 };
  };
  const byHead = { x: head.x + side * (anatomy.faceBox.width / 2 + 12), y: head.y };
  const taken = keys.flatMap(({ points }) => points);
  const at = waver ? freePlace(still.trunk, byHand(still), 1, 0) : freePlace(taken, byHead, 5, 20);
  if (!at || distance(at, sign) < RADIUS + 8) return [];
  // The sign has to stay in the picture, so the lines give way where there is no room for both.
  const ends = [sign.x - RADIUS, sign.x + RADIUS, at.x + side * LINES_REACH].map((x) => ({ x, y: 0 }));
  if (excessOf(spanOf([...taken, ...ends])) > 2) return [];
  const scale = loop(500, { at: 0, value: 1.15, ease: 'step' }, { at: 250, value: 0.9, ease: 'step' });
  const [parts, place] = waver ? [WAVE_LINES, byHand] : [CALLING, () => at];
  return [{ id: 'lines', parts, depth: 'back', fine: true, scale, scaleX: side, place }];
}

/** The sign that asks for the user. A hand that is not waving holds it up. With no such hand, the pet calls it out. */
export function signFor(stage: Stage): StagedProp[] {
  const sign = stage.holder ? heldSign(stage, stage.holder) : spokenSign(stage);
  return [...sign, ...linesFor(stage, (sign[1] as StagedProp).place(stage.still, 0))];
}
