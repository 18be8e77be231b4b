import { EASES } from '../../../engine/animation/curve';
import { lerp, RADIANS } from '../../../engine/math';
import type { Rect } from '../../../ports/geometry';
import type { Matrix } from '../../../render/matrix';
import type { Placing } from '../../../render/scene/node';
import { rounded } from './paths';

/** A Lottie property's value in one frame. */
type Value = readonly number[];

export const constant = <Constant>(k: Constant) => ({ a: 0, k });

/** Our eases that are exactly a Lottie key's, each with the heights of its handles at a third and two thirds. */
const HANDLES = { linear: [1 / 3, 2 / 3], inOut: [0, 1], in: [0, 1 / 3], out: [2 / 3, 1] } as const;
type Ease = keyof typeof HANDLES;

/** How far any one property may put a point from its place, in art units. */
const NEAR_ENOUGH = 0.3;
/** A key is looked for no further than this beyond the last frame that one could reach. */
const PATIENCE = 12;

/**
 * A value for each frame as a property with few keys. Where a value is `undefined` nothing shows, so any will do.
 * With `cuts`, a change of over 90 within one frame is a jump.
 */
function propertyOf(values: readonly (Value | undefined)[], tolerance: number, digits: number, cuts = false) {
  const frames = values.flatMap((value, frame) => (value ? frame : []));
  const at = (index: number) => values[frames[index] as number] as Value;
  const written = (value: Value) => value.map((number) => rounded(number, digits));
  const isNear = (a: Value, b: Value) => a.every((number, i) => Math.abs(number - (b[i] as number)) <= tolerance);
  if (frames.every((_, index) => isNear(at(index), at(0)))) {
    const value = written(at(0));
    return constant(value.length > 1 ? value : value[0]);
  }

  const timeOf = (index: number) => frames[index] as number;
  function spans(from: number, to: number, ease: Ease): boolean {
    for (let index = from + 1; index < to; index++) {
      const share = EASES[ease]((timeOf(index) - timeOf(from)) / (timeOf(to) - timeOf(from)));
      const blended = at(from).map((number, i) => lerp(number, at(to)[i] as number, share));
      if (!isNear(at(index), blended)) return false;
    }
    return true;
  }
  const jumps = (index: number) => cuts && Math.abs(Number(at(index)) - Number(at(index + 1))) > 90;

  const keys: object[] = [];
  const last = frames.length - 1;
  for (let from = 0; from < last; ) {
    let [held, end, best]: [number, number, Ease] = [from, from + 1, 'linear'];
    while (held < last && isNear(at(held + 1), at(from))) held++;
    for (let to = from + 1; to <= last && to <= end + PATIENCE && !jumps(to - 1); to++) {
      const ease = (Object.keys(HANDLES) as Ease[]).find((each) => spans(from, to, each));
      if (ease) [end, best] = [to, ease];
    }
    const key = { t: timeOf(from), s: written(at(from)) };
    const [out, into] = HANDLES[best].map((height) => rounded(height));
    const holds = held < last && jumps(held);
    keys.push(holds ? { ...key, h: 1 } : { ...key, o: { x: 0.33, y: out }, i: { x: 0.67, y: into } });
    from = holds ? held + 1 : end;
  }
  return { a: 1, k: [...keys, { t: timeOf(last), s: written(at(last)), h: 1 }] };
}

/** Lottie scales, then skews along x, then turns. Of the two turns that give a matrix, this takes the one nearer to `before`. */
function partsOf([a, b, c, d]: Matrix, before: number) {
  const angle = a || b ? Math.atan2(b, a) / RADIANS : before;
  const turn = angle - 180 * Math.round((angle - before) / 180);
  const [cos, sin] = [Math.cos(turn * RADIANS), Math.sin(turn * RADIANS)];
  const [scaleX, scaleY, shear] = [a * cos + b * sin, d * cos - c * sin, c * cos + d * sin];
  return {
    turn,
    scale: [100 * scaleX, 100 * scaleY],
    skew: Math.abs(scaleY) < 1e-4 ? 0 : -Math.atan(shear / scaleY) / RADIANS,
  };
}

/** The transform of a layer or a group that holds `box` and has these placings, one for each frame or one for all. */
export function transformOf(placings: readonly Placing[], box: Rect = { x: 0, y: 0, width: 1000, height: 1000 }) {
  let before = 0;
  const parts = placings.map(({ matrix, opacity }, frame) => {
    // A group that is cut away still shows until the next frame, and must go on moving until then.
    if (!opacity && !placings[frame - 1]?.opacity && !placings[frame + 1]?.opacity && frame) return undefined;
    const { turn, scale, skew } = partsOf(matrix, before);
    before = turn;
    return { position: matrix.slice(4), turn: [turn], scale, skew: [skew] };
  });
  const reach = Math.hypot(Math.max(-box.x, box.x + box.width), Math.max(-box.y, box.y + box.height)) || 1;
  const share = Math.min(0.05, NEAR_ENOUGH / reach);
  const property = (name: keyof NonNullable<(typeof parts)[number]>, tolerance: number, digits: number) =>
    propertyOf(
      parts.map((part) => part?.[name]),
      tolerance,
      digits,
    );
  // Keys make up most of a file, so they have no more digits than the eye can use.
  const moves = placings.some((placing) => placing !== placings[0]);
  const digits = moves ? 1 : 2;
  const skew = property('skew', share / RADIANS, digits);
  return {
    a: constant([0, 0]),
    p: property('position', NEAR_ENOUGH, digits),
    s: property('scale', 100 * share, moves ? Number(reach > 40) : 3),
    r: property('turn', share / RADIANS, digits),
    o: propertyOf(
      placings.map(({ opacity }) => [100 * opacity]),
      4,
      0,
      true,
    ),
    ...(skew.k !== 0 && { sk: skew, sa: constant(0) }),
  };
}
