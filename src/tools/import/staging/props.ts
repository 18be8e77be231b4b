import { between } from '../../../engine/animation/curve';
import { clamp, RADIANS } from '../../../engine/math';
import { ALONG } from '../../../engine/poses/rhythms';
import { loop } from '../../../engine/poses/timing';
import { BROOM, PARCEL, PLANE, QUESTION, SMOKE } from '../../../engine/props/drawings';
import type { Ink } from '../../../ports/character';
import type { Point, Rect } from '../../../ports/geometry';
import type { PoseProp } from '../../../ports/pose';
import { apply } from '../../../render/matrix';
import { middleOf, rounded } from '../boxes';
import { LAPTOP, LYING_SHEET, lens, OPEN_BOOK, post, STANDING_PENCIL, TURNING_PAGE } from './drawings';
import type { Posed, Way } from './puppet';
import { gapTo, VIEW } from './room';
import type { SceneName } from './scenes';

export interface Placing extends Point {
  readonly rotation?: number;
}

/** A prop whose place is worked out for each key pose, in the pet's box. Its own curves replace those places. */
export interface StagedProp extends PoseProp {
  readonly id: string;
  place(posed: Posed, key: number): Placing;
}

/** A place on the ground, and the scale of what stands there. */
interface Spot extends Point {
  readonly size: number;
}

/** What props are fitted to. */
export interface Stage {
  readonly way: Way;
  /** The pose's still. */
  readonly still: Posed;
  /** How large props are, beside those of our own pets. */
  readonly scale: number;
  readonly corner: Point;
  /** The height of its feet, which is above 100 where the drawing has a shadow of its own. */
  readonly ground: number;
  /** At rest: the top of the head, and the box of the eye that is furthest in front. */
  readonly crown: Point;
  readonly eye: Rect;
}

/** The width in art units that a pose needs in front of the figure, for what stands there. */
export const FRONTAGE: Partial<Record<SceneName, number>> = {
  working: 33,
  reading: 33,
  writing: 34,
  progress: 26,
  receiving: 24,
  compacting: 20,
};

/**
 * Where something of this size stands in front of the figure, and how large it is. It reaches over the body by
 * `overlap`, but keeps clear of the eyes: by standing further out, or else by being smaller.
 */
function onGround({ way, still, scale, eye, ground }: Stage, width: number, height: number, overlap: number): Spot {
  const near = still.points.filter(({ y }) => y > ground - Math.max(24, height * scale));
  const edge = way * Math.max(way * 50, ...near.map(({ x }) => way * x));
  const seen = apply(still.face, middleOf(eye));
  const radius = Math.max(eye.width, eye.height) / 2;
  const spots = [1, 0.9, 0.8, 0.7].flatMap((share) =>
    [overlap, overlap / 2, 0].map((over) => {
      const size = share * scale;
      const half = (width * size) / 2;
      const x = clamp(edge + way * (half - over), VIEW.left + half, VIEW.right - half);
      const isClear =
        gapTo({ x: x - half, y: ground - height * size, width: 2 * half, height: height * size }, seen) > 0.7 * radius;
      return { x, y: ground, size, isClear };
    }),
  );
  return spots.find(({ isClear }) => isClear) ?? (spots.at(-1) as Spot);
}

function standing(stage: Stage, id: string, parts: Ink[], at: Spot, size = 1): StagedProp {
  return { id, parts, scale: rounded(size * at.size), scaleX: stage.way, depth: 'front', fine: true, place: () => at };
}

const turnOf = ({ face: [a, b] }: Posed) => Math.atan2(b, a) / RADIANS;

/** The props of each pose that has any. Each stands on the ground, leans on the body, is worn, or is in flight. */
export const PROPS: Partial<Record<SceneName, (stage: Stage) => StagedProp[]>> = {
  working: (stage) => [standing(stage, 'laptop', LAPTOP, onGround(stage, 48, 28, 15))],

  reading(stage) {
    const at = onGround(stage, 46, 30, 13);
    const turn = loop(
      4000,
      { at: 3000, value: 0 },
      { at: 3250, value: 0.8 },
      { at: 3500, value: -1 },
      { at: 3750, value: 0 },
    );
    return [
      standing(stage, 'openBook', OPEN_BOOK, at, 0.72),
      { ...standing(stage, 'page', TURNING_PAGE, at, 0.72), scaleX: turn },
    ];
  },

  writing(stage) {
    const { way } = stage;
    const at = onGround(stage, 44, 30, 6);
    const place = (_: Posed, key: number) => ({
      x: at.x + way * (key % 2 ? 6 : 0),
      y: at.y - 6 * at.size,
      rotation: -way * (key % 2 ? 18 : 9),
    });
    return [
      standing(stage, 'sheet', LYING_SHEET, at),
      { ...standing(stage, 'pencil', STANDING_PENCIL, at, 0.66), place },
    ];
  },

  searching({ eye, way }) {
    const radius = clamp(0.5 * Math.max(eye.width, eye.height) + 2.5, 8, 16);
    const place = (posed: Posed) => {
      const { x, y } = apply(posed.face, middleOf(eye));
      // On a face that is near the ground, the handle lies over to the side.
      const over = Math.acos(clamp((98 - y) / (radius + 20), 0, 0.9)) / RADIANS;
      return { x, y, rotation: -way * over };
    };
    return [{ id: 'lens', parts: lens(Math.round(radius)), depth: 'front', fine: true, place }];
  },

  waiting({ corner, still, ground }) {
    const side = corner.x < 50 ? -1 : 1;
    const top = { x: clamp(corner.x + 4 * side, VIEW.left + 17, VIEW.right - 17), y: corner.y - 3 };
    const edge = side * Math.max(...still.points.filter(({ y }) => y > 75).map(({ x }) => side * x), side * 50);
    const foot = { x: clamp(edge + 4 * side, VIEW.left + 8, VIEW.right - 8), y: ground };
    const [dx, dy] = [top.x - foot.x, foot.y - top.y];
    const rotation = Math.atan2(dx, dy) / RADIANS;
    return [
      { id: 'pole', parts: post(Math.round(Math.hypot(dx, dy))), depth: 'back', place: () => ({ ...foot, rotation }) },
      { id: 'question', parts: QUESTION, depth: 'front', scale: 0.92, unmirrored: true, place: () => top },
    ];
  },

  alerting({ still, crown, scale }) {
    const from = still.move(crown);
    const y = between(ALONG, from.y + 2, Math.max(VIEW.top + 6, from.y - 22));
    const size = loop(
      2000,
      { at: 0, value: 0 },
      { at: 750, value: scale, ease: 'out', hold: 250 },
      { at: 1500, value: 0, ease: 'in' },
    );
    const place = () => ({ x: clamp(from.x, VIEW.left + 14, VIEW.right - 14), y: from.y });
    return [{ id: 'smoke', parts: SMOKE, depth: 'back', fine: true, y, scale: size, place }];
  },

  progress(stage) {
    const at = onGround(stage, 30, 28, 3);
    const place = (_: Posed, key: number) => ({ x: at.x + stage.way * (key - 1) * 2, y: at.y });
    return [{ ...standing(stage, 'parcel', PARCEL, at, 1.15), place }];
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
    return [{ ...standing(stage, 'parcel', PARCEL, onGround(stage, 26, 24, 3)), y, scale }];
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

  compacting(stage) {
    const { way } = stage;
    const { x, size: scale } = onGround(stage, 36, 60, 12);
    const place = (_: Posed, key: number) => ({
      x: x + way * (key % 2 ? 4 : 0),
      y: stage.ground - 33 * scale,
      rotation: -way * (key % 2 ? 22 : 12),
    });
    return [{ id: 'broom', parts: BROOM, scale, depth: 'front', place }];
  },
};
