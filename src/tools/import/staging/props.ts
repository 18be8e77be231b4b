import { clamp, distance, RADIANS } from '../../../engine/math';
import { loop } from '../../../engine/poses/timing';
import { PARCEL, PLANE } from '../../../engine/props/drawings';
import type { Joint } from '../../../ports/character';
import type { Point, Rect } from '../../../ports/geometry';
import type { PoseProp } from '../../../ports/pose';
import { GLYPHS } from '../../../render/glyphs';
import { apply, invert } from '../../../render/matrix';
import type { Anatomy } from '../anatomy/anatomy';
import { middleOf, rounded } from '../boxes';
import { bedFor } from './bed';
import { type Desk, workplaceFor } from './desk';
import {
  LENS_HANDLE,
  LYING_SHEET,
  lens,
  OPEN_BOOK,
  STANDING_BROOM,
  STANDING_PENCIL,
  SWEAT,
  TURNING_PAGE,
} from './drawings';
import { type Spot, standing } from './footing';
import { type Posed, turnOf, type Way } from './puppet';
import { freePlace, spanOf, VIEW } from './room';
import type { SceneName } from './scenes';
import { signFor } from './sign';

export interface Placing extends Point {
  readonly rotation?: number;
  readonly scaleX?: number;
}

/** A prop whose place is worked out for each key pose, in the pet's box. Its own curves replace those places. */
export interface StagedProp extends PoseProp {
  readonly id: string;
  place(posed: Posed, key: number): Placing;
}

/** What props are fitted to. */
export interface Stage {
  readonly anatomy: Anatomy;
  readonly way: Way;
  /** The scene's key poses, and the one that is its still. */
  readonly keys: readonly Posed[];
  readonly still: Posed;
  /** Where something stands in front of it. */
  readonly spot: Spot;
  readonly desk: Desk;
  /** How large props are, beside those of our own pets. */
  readonly scale: number;
  readonly corner: Point;
  /** The height of its feet, which is above 100 where the drawing has a shadow of its own. */
  readonly ground: number;
  /** At rest: the top of the head, and the box of the eye that is furthest in front. */
  readonly crown: Point;
  readonly eye: Rect;
  /** Its arm in front, and the one that does not wave, if they can hold something. */
  readonly hand?: Joint;
  readonly holder?: Joint;
  /** The arm that waves, if it can be seen to. */
  readonly waver?: Joint;
}

/**
 * A tool that works at the spot, `lift` above the ground, and goes to and fro. It passes behind the hand, so that the
 * hand grips it. `length` is from its end to the highest place where it can be held. With no hand that near, it leans
 * toward the body. `x` is the middle of what it works on.
 */
function wielded({ hand, keys, still, way, spot }: Stage, lift: number, length: number, scale: number) {
  const y = spot.y - lift;
  const reach = Math.max(...keys.map((posed) => (hand ? y - posed.handAt(hand).y : Infinity)));
  const holder = reach < 1.35 * scale * length ? hand : undefined;
  const place = (posed: Posed, key: number): Placing => {
    if (!holder) return { x: spot.x + way * (key % 2 ? 2 : -3), y, rotation: -way * (key % 2 ? 17 : 9) };
    // In a hand it leans outward, or its top would be lost behind the head.
    const grip = posed.handAt(holder);
    const overhang = Math.max(0, ...posed.head.map(({ x }) => way * (x - grip.x)));
    const rotation = way * ((key % 2 ? 8 : 20) + clamp(overhang - 8, 0, 25));
    return { x: grip.x - (y - grip.y) * Math.tan(rotation * RADIANS), y, rotation };
  };
  const x = holder ? place(still, 0).x + 9 * way : spot.x;
  return {
    x,
    tool: { place, scale: rounded(holder ? Math.max(scale, reach / length) : scale), depth: 'back' as const },
  };
}

/** The props of each pose that has any. Each is held or worn, stands on the ground, leans on the body, or is in flight. */
export const PROPS: Partial<Record<SceneName, (stage: Stage) => StagedProp[]>> = {
  working: workplaceFor,

  reading(stage) {
    const at = stage.spot;
    const turn = loop(
      4000,
      { at: 3000, value: 0 },
      { at: 3250, value: 0.8 },
      { at: 3500, value: -1 },
      { at: 3750, value: 0 },
    );
    return [
      standing('openBook', OPEN_BOOK, at, stage.way, 0.72),
      { ...standing('page', TURNING_PAGE, at, stage.way, 0.72), scaleX: turn },
    ];
  },

  writing(stage) {
    const { spot } = stage;
    const { x, tool } = wielded(stage, 6 * spot.size, 56, 0.66 * spot.size);
    return [
      { ...standing('sheet', LYING_SHEET, { ...spot, x }, stage.way), depth: 'back' },
      { id: 'pencil', parts: STANDING_PENCIL, fine: true, ...tool },
    ];
  },

  searching({ eye, way, hand, keys }) {
    const radius = Math.round(clamp(0.5 * Math.max(eye.width, eye.height) + 2.5, 8, 16));
    const glassIn = (posed: Posed) => apply(posed.face, middleOf(eye));
    const gapIn = (posed: Posed) => (hand ? distance(posed.handAt(hand), glassIn(posed)) : Infinity);
    const isHeld = hand && keys.every((posed) => gapIn(posed) > radius + 5 && gapIn(posed) < radius + 36);
    const place = (posed: Posed): Placing => {
      const { x, y } = glassIn(posed);
      // On a face that is near the ground, a handle that no hand holds lies over to the side.
      const over = Math.acos(clamp((98 - y) / (radius + 20), 0, 0.9));
      const grip = isHeld && posed.handAt(hand);
      const angle = grip ? Math.atan2(x - grip.x, grip.y - y) : -way * over;
      const length = grip ? gapIn(posed) - radius : 20;
      const start = { x: x - radius * Math.sin(angle), y: y + radius * Math.cos(angle) };
      return { ...start, rotation: angle / RADIANS + 90, scaleX: length / 20 };
    };
    return [
      { id: 'handle', parts: LENS_HANDLE, depth: 'front', fine: true, place },
      { id: 'lens', parts: lens(radius), depth: 'front', fine: true, place: glassIn },
    ];
  },

  waiting: signFor,

  sleeping: bedFor,

  alerting({ anatomy, still, crown, way, scale }) {
    if (!anatomy.eyes) return [];
    // The warning is on the side that it faces, and it is knocked the other way.
    const wanted = still.move({ x: crown.x - way * (anatomy.faceBox.width / 2 + 8), y: crown.y });
    const at = freePlace(still.points, wanted, 9, 24);
    if (!at) return [];
    const spurt = loop(
      1000,
      { at: 0, value: rounded(1.25 * scale), ease: 'out' },
      { at: 500, value: rounded(0.9 * scale) },
    );
    const byHead = apply(invert(still.face), at);
    const place = (posed: Posed) => {
      const { x, y } = apply(posed.face, byHead);
      return { x, y: Math.max(VIEW.top + 10, y), rotation: turnOf(posed) - turnOf(still) };
    };
    return [{ id: 'sweat', parts: SWEAT, depth: 'back', fine: true, scale: spurt, scaleX: -way, place }];
  },

  happy({ keys, scale }) {
    const taken = keys.flatMap(({ points }) => points);
    const [left, right] = spanOf(taken);
    return [
      { x: left - 4, y: 68 },
      { x: right + 4, y: 56 },
    ].flatMap((wanted, i): StagedProp[] => {
      const at = freePlace(taken, wanted, 7.5, 24);
      const twinkle = loop(
        1000,
        { at: 250, value: rounded(0.8 * scale), ease: 'out' },
        { at: 750, value: rounded(0.45 * scale) },
      );
      return at
        ? [
            {
              id: `sparkle${i + 1}`,
              parts: GLYPHS.star,
              depth: 'back',
              fine: true,
              scale: { ...twinkle, delay: 500 * i },
              place: () => at,
            },
          ]
        : [];
    });
  },

  progress(stage) {
    const at = stage.spot;
    const place = (_: Posed, key: number) => ({ x: at.x + stage.way * (key - 1) * 2, y: at.y });
    return [{ ...standing('parcel', PARCEL, at, stage.way, 1.15), place }];
  },

  receiving(stage) {
    const y = loop(
      2000,
      { at: 250, value: 55 },
      { at: 750, value: stage.ground, ease: 'in' },
      { at: 875, value: stage.ground - 4, ease: 'out' },
      { at: 1000, value: stage.ground, ease: 'in', hold: 750 },
      { at: 1950, value: 55 },
    );
    const scale = loop(2000, { at: 0, value: 0 }, { at: 250, value: stage.scale, hold: 1250 }, { at: 1750, value: 0 });
    return [{ ...standing('parcel', PARCEL, stage.spot, stage.way), y, scale }];
  },

  uploading({ crown, scale }) {
    const place = (posed: Posed) => ({ ...posed.move({ x: crown.x, y: crown.y + 2 }), rotation: turnOf(posed) });
    return [{ id: 'parcel', parts: PARCEL, scale: 0.85 * scale, depth: 'front', fine: true, place }];
  },

  sending({ corner, crown, scale }) {
    const flight = (from: number, to: number) =>
      loop(2000, { at: 500, value: from }, { at: 1000, value: to, ease: 'out', hold: 250 }, { at: 1500, value: from });
    const size = loop(
      2000,
      { at: 250, value: 0, hold: 200 },
      { at: 600, value: 1.4 * scale, hold: 400 },
      { at: 1250, value: 0 },
    );
    const side = corner.x < crown.x ? -1 : 1;
    const [x, y] = [flight(crown.x, corner.x), flight(crown.y + 10, corner.y)];
    return [
      { id: 'send', parts: PLANE, depth: 'back', fine: true, x, y, scale: size, scaleX: side, place: () => corner },
    ];
  },

  compacting: (stage) => [{ id: 'broom', parts: STANDING_BROOM, ...wielded(stage, 1, 62, stage.spot.size).tool }],
};
