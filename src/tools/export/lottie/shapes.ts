import { rgb } from 'culori';
import { distance, RADIANS } from '../../../engine/math';
import type { Gradient } from '../../../ports/character';
import { apply, areaOf, IDENTITY, invert, type Matrix, multiply } from '../../../render/matrix';
import type { Paint } from '../../../render/paint';
import type { Drawn } from '../film';
import { beziersOf, pairOf, rounded } from './paths';
import { constant, transformOf } from './transform';

const CAPS = { butt: 1, round: 2, square: 3 };
const JOINS = { miter: 1, round: 2, bevel: 3 };
/** Paths are written to two decimals, so one that is drawn in tiny units is first enlarged to about this scale. */
const FINEST_SCALE = 2;

/** A CSS colour as channels from 0 to 1. One that needs a page, such as `currentColor`, is black. */
function channelsOf(color: string): { channels: number[]; alpha: number } {
  const { r = 0, g = 0, b = 0, alpha = color === 'none' ? 0 : 1 } = rgb(color.toLowerCase()) ?? {};
  return { channels: [r, g, b].map((value) => rounded(Math.min(1, Math.max(0, value)), 3)), alpha };
}

/** `matrix` leads from the gradient's units to the path's, and must not skew. */
function gradientOf({ type, from, to, radius = 0, stops }: Gradient, matrix: Matrix) {
  const colors = stops.map(({ offset, color, opacity = 1 }) => ({
    offset: rounded(offset, 3),
    opacity,
    ...channelsOf(color),
  }));
  const alphas = colors.flatMap(({ offset, alpha, opacity }) => [offset, rounded(alpha * opacity, 3)]);
  const ramp = [...colors.flatMap(({ offset, channels }) => [offset, ...channels]), ...alphas];
  const common = { o: constant(100), g: { p: stops.length, k: constant(ramp) } };
  const point = (x: number, y: number) => constant(pairOf(apply(matrix, { x, y })));
  if (type === 'linear') return { ...common, t: 1, s: point(from.x, from.y), e: point(to.x, to.y) };
  const focus = {
    h: constant(rounded(Math.min(99, (100 * distance(from, to)) / (radius || 1)))),
    a: constant(rounded(Math.atan2(from.y - to.y, from.x - to.x) / RADIANS)),
  };
  return { ...common, t: 2, s: point(to.x, to.y), e: point(to.x + radius, to.y), ...focus };
}

function styleOf({ color, gradient }: Paint, types: [solid: string, gradient: string], fromGradient: Matrix) {
  if (gradient) return { ty: types[1], ...gradientOf(gradient, fromGradient) };
  const { channels, alpha } = channelsOf(color);
  return { ty: types[0], c: constant([...channels, 1]), o: constant(rounded(100 * alpha)) };
}

export const groupOf = (items: readonly object[], transform: object) => ({
  ty: 'gr',
  it: [...items, { ty: 'tr', ...transform }],
});

const scaling = (factor: number): Matrix => [factor, 0, 0, factor, 0, 0];

/** A path with its fill and its line, as a Lottie group. Its clips are left to the layer that holds it. */
export function shapeOf(drawn: Drawn): object {
  const { path, matrix, opacity, fill, stroke, strokeWidth, fillRule, lineCap = 'round', lineJoin = 'round' } = drawn;
  // Lottie's gradients have no transform, so a filled path is written in its gradient's units. A line would change its
  // width there, and is drawn apart.
  const skewed = fill?.gradient?.transform;
  if (skewed && stroke) {
    const parts = [{ fill: null }, { stroke: null }].map((part) => shapeOf({ ...drawn, ...part, opacity: 1 }));
    return groupOf(parts, transformOf([{ matrix: IDENTITY, opacity }]));
  }
  const placed = multiply(matrix, skewed ?? IDENTITY);
  const zoom = Math.max(1, Math.sqrt(Math.abs(areaOf(placed))) / FINEST_SCALE);
  const written = multiply(scaling(zoom), invert(skewed ?? IDENTITY));
  const fromGradient = ({ gradient }: Paint) => multiply(written, gradient?.transform ?? IDENTITY);

  const items: object[] = beziersOf(path, written).map((bezier) => ({ ty: 'sh', ks: constant(bezier) }));
  if (stroke) {
    const line = { w: constant(rounded(zoom * strokeWidth, 3)), lc: CAPS[lineCap], lj: JOINS[lineJoin], ml: 4 };
    items.push({ ...styleOf(stroke, ['st', 'gs'], fromGradient(stroke)), ...line });
  }
  if (fill) items.push({ ...styleOf(fill, ['fl', 'gf'], fromGradient(fill)), r: fillRule === 'evenodd' ? 2 : 1 });
  return groupOf(items, transformOf([{ matrix: multiply(placed, scaling(1 / zoom)), opacity }]));
}
