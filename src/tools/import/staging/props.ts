import { clamp, distance, lerp, RADIANS } from '../../../engine/math';
import { loop } from '../../../engine/poses/timing';
import { PARCEL, PLANE } from '../../../engine/props/drawings';
import type { Ink, Joint } from '../../../ports/character';
import type { Point, Rect } from '../../../ports/geometry';
import type { PoseProp } from '../../../ports/pose';
import { apply } from '../../../render/matrix';
import { middleOf, rounded } from '../boxes';
import {
  CLATTER,
  LAPTOP,
  LENS_HANDLE,
  LYING_SHEET,
  lens,
  OPEN_BOOK,
  PILLOW,
  STANDING_BROOM,
  STANDING_PENCIL,
  TURNING_PAGE,
  TYPED_LINE,
} from './drawings';
import type { Spot } from './footing';
import type { Posed, Way } from './puppet';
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
  readonly way: Way;
  /** The scene's key poses, and the one that is its still. */
  readonly keys: readonly Posed[];
  readonly still: Posed;
  /** Where something stands in front of it. */
  readonly spot: Spot;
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

function standing(stage: Stage, id: string, parts: Ink[], at: Spot, size = 1): StagedProp {
  return { id, parts, scale: rounded(size * at.size), scaleX: stage.way, depth: 'front', fine: true, place: () => at };
}

const turnOf = ({ face: [a, b] }: Posed) => Math.atan2(b, a) / RADIANS;

/** The props of each pose that has any. Each is held or worn, stands on the ground, leans on the body, or is in flight. */
export const PROPS: Partial<Record<SceneName, (stage: Stage) => StagedProp[]>> = {
  working(stage) {
    const { spot, way } = stage;
    const onLaptop = (x: number, y: number) => ({
      ...spot,
      x: spot.x + way * spot.size * x,
      y: spot.y + spot.size * y,
    });
    const written = loop(1000, { at: 0, value: 0.1 * way, ease: 'step' }, { at: 875, value: way, ease: 'linear' });
    const clatter = loop(
      250,
      { at: 0, value: spot.size, ease: 'out' },
      { at: 125, value: 0.55 * spot.size, ease: 'in' },
    );
    return [
      standing(stage, 'laptop', LAPTOP, spot),
      { ...standing(stage, 'typed', TYPED_LINE, onLaptop(2, -16)), scaleX: written },
      { ...standing(stage, 'clatter', CLATTER, onLaptop(-11, -6)), scale: clatter },
    ];
  },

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
      standing(stage, 'openBook', OPEN_BOOK, at, 0.72),
      { ...standing(stage, 'page', TURNING_PAGE, at, 0.72), scaleX: turn },
    ];
  },

  writing(stage) {
    const { spot } = stage;
    const { x, tool } = wielded(stage, 6 * spot.size, 56, 0.66 * spot.size);
    return [
      { ...standing(stage, 'sheet', LYING_SHEET, { ...spot, x }), depth: 'back' },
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

  sleeping({ still, crown, ground, scale }) {
    const head = still.move(crown);
    if (Math.abs(still.channels.spin ?? 0) < 60) return [];
    const place = () => ({ x: lerp(head.x, 50, 0.25), y: ground });
    return [{ id: 'pillow', parts: PILLOW, scale, depth: 'back', fine: true, place }];
  },

  progress(stage) {
    const at = stage.spot;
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
    return [{ ...standing(stage, 'parcel', PARCEL, stage.spot), y, scale }];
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
