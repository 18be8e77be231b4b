import { clamp } from '../../engine/math';
import type { Ink } from '../../ports/character';
import type { Point, Rect } from '../../ports/geometry';
import { place } from '../../render/matrix';
import { scanShape } from '../../render/scan';

/** To tell what touches or covers what, shapes are laid on a grid over the pet's box, with this many cells to a unit. */
export const CELLS_PER_UNIT = 3;
export const SIDE = 100 * CELLS_PER_UNIT;

/** Places on that grid, each as `row * SIDE + column`. */
export type Cells = readonly number[];

export const pointOf = (cell: number): Point => ({
  x: ((cell % SIDE) + 0.5) / CELLS_PER_UNIT,
  y: (Math.floor(cell / SIDE) + 0.5) / CELLS_PER_UNIT,
});

/** The cell under a point, or -1 outside the box. */
export const cellAt = ({ x, y }: Point): number =>
  x < 0 || y < 0 || x >= 100 || y >= 100 ? -1 : Math.floor(y * CELLS_PER_UNIT) * SIDE + Math.floor(x * CELLS_PER_UNIT);

/** The cells whose middles lie in a box. */
export function cellsIn({ x, y, width, height }: Rect): number[] {
  const [left, right, top, bottom] = [x, x + width, y, y + height].map((edge) =>
    clamp(Math.round(edge * CELLS_PER_UNIT), 0, SIDE),
  ) as [number, number, number, number];
  const across = right - left;
  return Array.from(
    { length: across * (bottom - top) },
    (_, i) => (top + Math.floor(i / across)) * SIDE + left + (i % across),
  );
}

export function maskOf(cells: Cells): Uint8Array {
  const mask = new Uint8Array(SIDE * SIDE);
  for (const cell of cells) mask[cell] = 1;
  return mask;
}

export function centreOf(cells: Cells): Point {
  let [x, y] = [0, 0];
  for (const cell of cells) {
    const point = pointOf(cell);
    x += point.x;
    y += point.y;
  }
  return { x: x / cells.length, y: y / cells.length };
}

export function boxOfCells(cells: Cells): Rect {
  let [left, top, right, bottom] = [SIDE, SIDE, 0, 0];
  for (const cell of cells) {
    const column = cell % SIDE;
    const row = Math.floor(cell / SIDE);
    left = Math.min(left, column);
    right = Math.max(right, column + 1);
    top = Math.min(top, row);
    bottom = Math.max(bottom, row + 1);
  }
  const unit = 1 / CELLS_PER_UNIT;
  return { x: left * unit, y: top * unit, width: (right - left) * unit, height: (bottom - top) * unit };
}

/** The cells with those within some steps of them. */
export function grow(cells: Cells, steps: number): number[] {
  const mask = maskOf(cells);
  const grown = [...cells];
  for (let step = 0, from = 0; step < steps; step++) {
    const end = grown.length;
    for (; from < end; from++) {
      const cell = grown[from] as number;
      const column = cell % SIDE;
      for (const next of [cell - SIDE, cell + SIDE, column ? cell - 1 : -1, column < SIDE - 1 ? cell + 1 : -1]) {
        if (mask[next] !== 0) continue;
        mask[next] = 1;
        grown.push(next);
      }
    }
  }
  return grown;
}

/** Fills each row from its first cell to its last, which closes the hole that a pupil leaves in an eye. */
export function withoutHoles(cells: Cells): number[] {
  const spans = new Map<number, [number, number]>();
  for (const cell of cells) {
    const row = Math.floor(cell / SIDE);
    const [first, last] = spans.get(row) ?? [cell, cell];
    spans.set(row, [Math.min(first, cell), Math.max(last, cell)]);
  }
  return [...spans.values()].flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, i) => first + i));
}

/** The cells that an ink paints. */
export function cellsOfInk(ink: Ink): Cells {
  const strokeWidth = ink.stroke ? (ink.strokeWidth ?? 1) : 0;
  const { fill, stroke } = scanShape({ ...ink, strokeWidth }, place(0, 0, CELLS_PER_UNIT), SIDE);
  if (!ink.fill || !stroke.length) return ink.fill ? fill : stroke;
  const isFilled = maskOf(fill);
  return fill.concat(stroke.filter((cell) => !isFilled[cell]));
}
