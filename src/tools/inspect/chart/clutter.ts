import type { Point, Rect } from '../../../ports/geometry';

/** From the border of a box to the middle of a label. */
export interface Stroke {
  readonly start: Point;
  readonly end: Point;
}

/** A state's box, or an arrow: its label, with one stroke from its source and one from its target. */
export interface Piece {
  readonly rect: Rect;
  readonly strokes: readonly Stroke[];
  /** Holds all of it. */
  readonly reach: Rect;
  /** What an arrow's own length and detour cost. */
  readonly strain: number;
}

/** Only exact operations are used here, so a layout is the same in every JavaScript engine. */
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

/** How far two rectangles must move to be `gap` apart. It is 0 or less when they are. */
const intrusion = (a: Rect, b: Rect, gap: number): number =>
  gap + Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y);

export function around(pieces: readonly Piece[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { rect } of pieces) {
    const { x, y, width, height } = rect;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The length of a stroke that lies within `margin` of a rectangle. */
export function lengthWithin(stroke: Stroke, rect: Rect, margin: number): number {
  const from = stroke.start;
  const dx = stroke.end.x - from.x || 1e-9;
  const dy = stroke.end.y - from.y || 1e-9;
  const left = (rect.x - margin - from.x) / dx;
  const right = (rect.x + rect.width + margin - from.x) / dx;
  const top = (rect.y - margin - from.y) / dy;
  const bottom = (rect.y + rect.height + margin - from.y) / dy;
  const enters = Math.max(0, Math.min(left, right), Math.min(top, bottom));
  const leaves = Math.min(1, Math.max(left, right), Math.max(top, bottom));
  return leaves > enters ? (leaves - enters) * distance(from, stroke.end) : 0;
}

const sideOf = (line: Stroke, { x, y }: Point) =>
  (line.end.x - line.start.x) * (y - line.start.y) - (line.end.y - line.start.y) * (x - line.start.x);

const crosses = (a: Stroke, b: Stroke) =>
  sideOf(a, b.start) * sideOf(a, b.end) < 0 && sideOf(b, a.start) * sideOf(b, a.end) < 0;

/** The room between two boxes, a box and a label, and two labels. */
const GAPS = [16, 16, 7];
const CROSSING = 220;
const END_GAP = 13;

function strikes(arrow: Piece, { rect, strokes }: Piece): number {
  let cost = 0;
  for (const stroke of arrow.strokes) {
    const length = lengthWithin(stroke, rect, strokes.length ? 3 : 6);
    if (length) cost += (strokes.length ? 350 : 1200) + 4 * length;
  }
  return cost;
}

/** How much two pieces get in each other's way, in pixels of arrow. `joined` is for an arrow and one of its ends. */
export function clutter(a: Piece, b: Piece, joined: boolean): number {
  const gap = GAPS[(a.strokes.length + b.strokes.length) / 2] as number;
  if (intrusion(a.reach, b.reach, gap + 8) <= 0) return 0;
  const depth = intrusion(a.rect, b.rect, gap);
  let cost = depth > 0 ? 100 + 30 * depth : 0;
  if (!joined) cost += strikes(a, b) + strikes(b, a);
  for (const one of a.strokes) {
    for (const other of b.strokes) {
      if (crosses(one, other)) cost += CROSSING;
      cost += 20 * Math.max(0, END_GAP - distance(one.start, other.start));
    }
  }
  return cost;
}
