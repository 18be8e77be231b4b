import { overlaps, padded } from '../../engine/rects';
import type { Point, Rect } from '../../ports/geometry';

export { overlaps, padded };

export const PET_BOX: Rect = { x: 0, y: 0, width: 100, height: 100 };

export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export const scaled = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x * by,
  y: y * by,
  width: width * by,
  height: height * by,
});

/** Where a box goes when `from` is moved and scaled onto `to`. */
export function carried(box: Rect, from: Rect, to: Rect): Rect {
  const moved = scaled({ ...box, x: box.x - from.x, y: box.y - from.y }, to.width / from.width);
  return { ...moved, x: moved.x + to.x, y: moved.y + to.y };
}

export const holds = (outer: Rect, inner: Rect): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

export const anyOverlap = (boxes: readonly Rect[]): boolean =>
  boxes.some((box, i) => boxes.some((other, j) => j > i && overlaps(box, other)));

export function unionOf(boxes: readonly Rect[]): Rect {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** Two decimals: a tenth of a pixel on a pet 1000 px tall. */
export const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

/** Puts things that are related, directly or through others, into one group. Each group keeps the items' order. */
export function groupsOf<T>(items: readonly T[], related: (a: T, b: T) => boolean): T[][] {
  let groups: T[][] = [];
  for (const item of items) {
    const joined = groups.filter((group) => group.some((other) => related(other, item)));
    groups = [...groups.filter((group) => !joined.includes(group)), [...joined.flat(), item]];
  }
  return groups.map((group) => items.filter((item) => group.includes(item)));
}

export const roundedPoint = ({ x, y }: Point): Point => ({ x: rounded(x), y: rounded(y) });
