import type { Part } from '../../ports/character';
import type { Point, Rect } from '../../ports/geometry';
import type { Fulcrum, Swing } from '../../ports/swing';
import { RADIANS } from '../math';
import { pathBounds } from '../path';

/** The body's centre line, in art units. */
const CENTRE = 50;
const MARGIN = 0.05;

/** The rectangle that swings, after its offsets and tilt. */
export interface Axes {
  readonly root: Point;
  /** The unit vector from root to tip. */
  readonly along: Point;
  /** The unit vector along the pinned edge: right or down, before tilting. */
  readonly across: Point;
  readonly length: number;
  readonly width: number;
  /** Whether the pinned edge is the top or the bottom. */
  readonly upright: boolean;
  /** 1 when the tip is below or right of the root, or else −1. */
  readonly sign: number;
}

export const fulcrumOf = ({ fulcrum }: Pick<Swing, 'fulcrum'>, { x, width, height }: Rect): Fulcrum =>
  fulcrum !== 'auto' ? fulcrum : height >= 0.8 * width ? 'top' : x + width / 2 < CENTRE ? 'right' : 'left';

export function axesOf(swing: Swing, rect: Rect): Axes {
  const fulcrum = fulcrumOf(swing, rect);
  const upright = fulcrum === 'top' || fulcrum === 'bottom';
  const sign = fulcrum === 'top' || fulcrum === 'left' ? 1 : -1;
  const onScreen = (a: number, b: number): Point => (upright ? { x: b, y: sign * a } : { x: sign * a, y: b });
  const length = upright ? rect.height : rect.width;
  const width = upright ? rect.width : rect.height;
  const { x, y } = onScreen((swing.offset_along - 0.5) * length, swing.offset_across * width);
  const cos = Math.cos(swing.tilt * RADIANS);
  const sin = Math.sin(swing.tilt * RADIANS);
  const root = { x: rect.x + rect.width / 2 + x, y: rect.y + rect.height / 2 + y };
  return { root, along: onScreen(cos, sin), across: onScreen(-sin, cos), length, width, upright, sign };
}

/** The rectangle about some parts. A straight stroke has no width of its own, so it is given some. */
export function targetRect(targets: readonly Part[]): Rect {
  const { x, y, width, height } = pathBounds(targets.map(({ path }) => path).join(''));
  const dx = width * MARGIN || 1;
  const dy = height * MARGIN || 1;
  return { x: x - dx, y: y - dy, width: width + 2 * dx, height: height + 2 * dy };
}

/** The rectangle that a swing's targets on one joint share. */
export const rectOn = (parts: readonly Part[], { targets }: Swing, joint: string): Rect =>
  targetRect(parts.filter((part) => part.joint === joint && targets.includes(part.id)));
