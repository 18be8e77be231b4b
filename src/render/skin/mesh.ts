import { memo } from '../../engine/memo';
import type { Character } from '../../ports/character';
import type { Point, Rect } from '../../ports/geometry';
import { place } from '../matrix';
import type { Triangle } from '../paint';
import { scanShape } from '../scan';
import type { Field } from './field';
import { nearestMatrix } from './fit';

/** The corners of triangles lie on a grid over the box, with this many steps along each side: a power of two. */
const STEPS = 128;
const SIDE = STEPS + 1;
const UNIT = 100 / STEPS;
/** How far a triangle may stray from the field, in art units. */
const TOLERANCE = 0.2;
/** A triangle that is stretched this much spans the gap between a limb and the body, and would draw a web there. */
const TORN = 5;

/** A right triangle as places on the grid: the two ends of its long side, and then its square corner. */
type Split = (a: number, b: number, c: number) => void;

const eachHalfOfBox = (visit: Split) => {
  visit(0, SIDE * SIDE - 1, STEPS);
  visit(SIDE * SIDE - 1, 0, SIDE * STEPS);
};

const pointOf = (node: number): Point => ({ x: (node % SIDE) * UNIT, y: Math.floor(node / SIDE) * UNIT });

/** Halving a triangle this many times leaves the grid's own step. */
const DEEPEST = 2 * Math.log2(STEPS);

/** The ends of the long side of each triangle, of any size, that has some of the drawing in it. */
export const paintedTriangles = memo(({ outline }: Character): number[] => {
  const { fill, stroke } = scanShape({ path: outline, strokeWidth: 1 }, place(0.5, 0.5, 1 / UNIT), SIDE);
  const painted = new Set([...fill, ...stroke]);
  const ends: number[] = [];
  function visit(a: number, b: number, c: number, depth: number): boolean {
    if (depth === DEEPEST) return painted.has(c);
    const [first, second] = [visit(c, a, (a + b) / 2, depth + 1), visit(b, c, (a + b) / 2, depth + 1)];
    if (first || second) ends.push(a, b);
    return first || second;
  }
  eachHalfOfBox((a, b, c) => visit(a, b, c, 0));
  return ends;
});

/**
 * Triangles that cover the box and follow a field: large where it is rigid, and small where it bends. Each is halved
 * on its long side together with the neighbour that shares that side, so that no crack opens between them.
 */
export function meshOf(character: Character, field: Field): Triangle[] {
  const places: Point[] = new Array(SIDE * SIDE);
  const moved = (node: number) => {
    places[node] ??= field.move(pointOf(node));
    return places[node];
  };
  const isSplit = new Uint8Array(SIDE * SIDE);
  /** Marks the middle of a long side. The triangles on it exist only once their square corners are marked too. */
  function split(node: number): void {
    const [x, y] = [node % SIDE, Math.floor(node / SIDE)];
    const step = (x | y) & -(x | y);
    if (isSplit[node] || !step || step >= STEPS) return;
    isSplit[node] = 1;
    const isCentre = x & step && y & step;
    const slant = (x ^ y) & (2 * step) ? 1 : -1;
    const [dx, dy] = isCentre ? [step, slant * step] : x & step ? [0, step] : [step, 0];
    for (const way of [-1, 1]) {
      const [column, row] = [x + way * dx, y + way * dy];
      if (Math.min(column, row) >= 0 && Math.max(column, row) <= STEPS) split(row * SIDE + column);
    }
  }
  const ends = paintedTriangles(character);
  for (let i = 0; i < ends.length; i += 2) {
    const a = ends[i] as number;
    const b = ends[i + 1] as number;
    const middle = moved((a + b) / 2);
    const dx = (moved(a).x + moved(b).x) / 2 - middle.x;
    const dy = (moved(a).y + moved(b).y) / 2 - middle.y;
    if (dx * dx + dy * dy > TOLERANCE * TOLERANCE) split((a + b) / 2);
  }

  const triangles: Triangle[] = [];
  function collect(a: number, b: number, c: number, depth: number): void {
    if (depth < DEEPEST && isSplit[(a + b) / 2]) {
      collect(c, a, (a + b) / 2, depth + 1);
      collect(b, c, (a + b) / 2, depth + 1);
      return;
    }
    const corners = [pointOf(a), pointOf(b), pointOf(c)] as const;
    const matrix = nearestMatrix(corners, [a, b, c].map(moved));
    if (Math.hypot(...matrix.slice(0, 4)) < TORN) triangles.push({ corners, matrix });
  }
  eachHalfOfBox((a, b, c) => collect(a, b, c, 0));
  return triangles;
}

/** Each side of a picture that only sways is cut this many times, which shows no corner in its gentle curve. */
const GRID = 7;

/** An even mesh over one picture. */
export function gridOver({ x, y, width, height }: Rect, move: Field['move']): Triangle[] {
  const at = (column: number, row: number) => ({ x: x + (width * column) / GRID, y: y + (height * row) / GRID });
  return Array.from({ length: 2 * GRID * GRID }, (_, i) => {
    const [half, column, row] = [i % 2, (i >> 1) % GRID, Math.floor(i / 2 / GRID)];
    const corners = [at(column, row), at(column + 1, row + 1), at(column + half, row + 1 - half)] as const;
    return { corners, matrix: nearestMatrix(corners, corners.map(move)) };
  });
}
