import { clamp } from '../../../engine/math';
import type { Point, Rect } from '../../../ports/geometry';
import { distance, lengthWithin, type Piece, type Stroke } from './clutter';

export type Size = Pick<Rect, 'width' | 'height'>;

/** An arrow between two boxes, by their indexes, and the size of its label. */
export interface Edge extends Size {
  readonly from: number;
  readonly to: number;
}

/** What is to be laid out, within `room` if it can be. An answer has a spot for each box, then one for each edge. */
export interface Puzzle {
  readonly boxes: readonly Size[];
  readonly edges: readonly Edge[];
  readonly room: Size;
}

/** Arrows aim this far inside a box, which keeps them off its corners. */
const INSET = 13;

const nearest = (box: Rect, x: number, y: number, inset: number): Point => ({
  x: clamp(x, box.x + inset, box.x + box.width - inset),
  y: clamp(y, box.y + inset, box.y + box.height - inset),
});

const facing = (box: Rect, other: Rect) => nearest(box, other.x + other.width / 2, other.y + other.height / 2, 0);

/** From the border of a box to a point outside it. */
function strokeTo(box: Rect, end: Point): Stroke {
  const inside = nearest(box, end.x, end.y, Math.min(INSET, box.height / 2));
  const edge = nearest(box, end.x, end.y, 0);
  const [dx, dy] = [end.x - inside.x, end.y - inside.y];
  const along = Math.min((edge.x - inside.x) / dx || 1, (edge.y - inside.y) / dy || 1);
  return { start: { x: inside.x + dx * along, y: inside.y + dy * along }, end };
}

const centred = ({ width, height }: Size, { x, y }: Point): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

function boxAt(size: Size, centre: Point): Piece {
  const rect = centred(size, centre);
  return { rect, strokes: [], reach: rect, strain: 0 };
}

/** Long arrows are bad, sharp turns worse, and passing behind one of its own ends is worst. */
function strainOf(tail: Stroke, head: Stroke, from: Rect, to: Rect): number {
  const [a, b, direct] = [
    distance(tail.start, tail.end),
    distance(head.start, head.end),
    distance(tail.start, head.start),
  ];
  const turn = 1 + ((a * a + b * b - direct * direct) / (2 * a * b) || 0);
  const hidden = lengthWithin(tail, to, 4) + lengthWithin(head, from, 4);
  return 0.5 * (a + b) + 2 * (a + b - direct) + 150 * turn * turn + 20 * hidden;
}

/** A label sits at an offset from halfway between its boxes, so it follows when they move. */
function arrowBetween(label: Size, from: Rect, to: Rect, offset: Point): Piece {
  const [a, b] = [facing(from, to), facing(to, from)];
  const middle = { x: (a.x + b.x) / 2 + offset.x, y: (a.y + b.y) / 2 + offset.y };
  const rect = centred(label, middle);
  const [tail, head] = [strokeTo(from, middle), strokeTo(to, middle)];
  const x = Math.min(rect.x, tail.start.x, head.start.x);
  const y = Math.min(rect.y, tail.start.y, head.start.y);
  const width = Math.max(rect.x + rect.width, tail.start.x, head.start.x) - x;
  const height = Math.max(rect.y + rect.height, tail.start.y, head.start.y) - y;
  return { rect, strokes: [tail, head], reach: { x, y, width, height }, strain: strainOf(tail, head, from, to) };
}

/** Puts a piece at its spot: a box's centre, or a label's offset. An arrow's boxes must be in place. */
export function placePiece({ boxes, edges }: Puzzle, pieces: Piece[], index: number, spot: Point): void {
  if (index < boxes.length) {
    pieces[index] = boxAt(boxes[index] as Size, spot);
    return;
  }
  const edge = edges[index - boxes.length] as Edge;
  pieces[index] = arrowBetween(edge, (pieces[edge.from] as Piece).rect, (pieces[edge.to] as Piece).rect, spot);
}
