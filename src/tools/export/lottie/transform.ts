import { RADIANS } from '../../../engine/math';
import type { Rect } from '../../../ports/geometry';
import { IDENTITY, type Matrix } from '../../../render/matrix';
import type { Placing } from '../../../render/scene/node';
import { type Fit, keysOf, type Value } from '../keys';
import { rounded } from './paths';

export const constant = <Constant>(k: Constant) => ({ a: 0, k });

/** How far any one property may put a point from its place, in art units. */
const NEAR_ENOUGH = 0.3;

/** A value for each frame as a property with few keys. */
function propertyOf(values: readonly (Value | undefined)[], digits: number, fit: Omit<Fit, 'eases'>) {
  const keys = keysOf(values, { ...fit, eases: true }).map(({ frame, handles }) => ({
    t: frame,
    s: (values[frame] as Value).map((number) => rounded(number, digits)),
    ...(handles ? { o: { x: 0.33, y: rounded(handles[0]) }, i: { x: 0.67, y: rounded(handles[1]) } } : { h: 1 }),
  }));
  const first = keys[0]?.s as Value;
  return keys.length > 1 ? { a: 1, k: keys } : constant(first.length > 1 ? first : first[0]);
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

/**
 * The transform of a layer or a group that holds `box` and has these placings, one for each frame or one for all.
 * With `inAxes` it may leave the move across to an `outer` one, since lottie-web cannot split the position of a group.
 */
export function transformOf(
  placings: readonly Placing[],
  box: Rect = { x: 0, y: 0, width: 1000, height: 1000 },
  inAxes = false,
): { outer?: object } & Record<string, unknown> {
  const opacityAt = (frame: number) => placings[frame]?.opacity ?? 0;
  let before = 0;
  const moves = placings.some(({ matrix }) => matrix !== placings[0]?.matrix);
  const parts = (moves ? placings : placings.slice(0, 1)).map(({ matrix, opacity }, frame) => {
    // A group that is cut away still shows until the next frame, and must go on moving until then.
    if (!opacity && !opacityAt(frame - 1) && !opacityAt(frame + 1) && frame) return undefined;
    const { turn, scale, skew } = partsOf(matrix, before);
    before = turn;
    return { position: matrix.slice(4), x: [matrix[4], 0], y: [0, matrix[5]], turn: [turn], scale, skew: [skew] };
  });
  const reach = Math.hypot(Math.max(-box.x, box.x + box.width), Math.max(-box.y, box.y + box.height)) || 1;
  const share = Math.min(0.05, NEAR_ENOUGH / reach);
  const property = (name: keyof NonNullable<(typeof parts)[number]>, tolerance: number, digits: number) =>
    propertyOf(
      parts.map((part) => part?.[name]),
      digits,
      { tolerance },
    );
  // Keys make up most of a file, so they have no more digits than the eye can use.
  const digits = moves ? 1 : 2;
  const skew = property('skew', share / RADIANS, digits);
  const position = property('position', NEAR_ENOUGH, digits);
  // Along an arc each axis needs an ease of its own, and then far fewer keys.
  const axes = inAxes && position.a ? (['x', 'y'] as const).map((name) => property(name, NEAR_ENOUGH, digits)) : [];
  const countOf = ({ a, k }: typeof position) => (a ? (k as object[]).length : 0);
  const isSplit = axes.length && axes.reduce((sum, axis) => sum + countOf(axis), 0) < 1.2 * countOf(position);
  return {
    a: constant([0, 0]),
    ...(isSplit && { outer: { ...transformOf([{ matrix: IDENTITY, opacity: 1 }]), p: axes[0] } }),
    p: isSplit ? axes[1] : position,
    s: property('scale', 100 * share, moves ? Number(reach > 40) : 3),
    r: property('turn', share / RADIANS, digits),
    o: propertyOf(
      placings.map(({ opacity }) => [100 * opacity]),
      0,
      { tolerance: 4, jumps: (from, to) => Math.abs(opacityAt(from) - opacityAt(to)) > 0.9 },
    ),
    ...(skew.k !== 0 && { sk: skew, sa: constant(0) }),
  };
}
