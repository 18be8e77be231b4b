import type { Point } from '../../ports/geometry';

/** A drawing as rows of letters, in which `.` is clear. */
export type Rows = readonly string[];

/** A picture on a grid. */
export interface Pixels {
  /** The first column and row, counted from the corner of the pet's box. */
  readonly left: number;
  readonly top: number;
  /** A CSS colour for each cell, or null where it is clear. */
  readonly rows: readonly (readonly (string | null)[])[];
}

interface Cell extends Point {
  readonly color: string;
  /** The layer whose outline it is. */
  readonly edge?: string;
}

/** The cells that have been drawn. */
export type Grid = Map<number, Cell>;

/** Nothing is drawn further than this many cells from the box's corner. */
export const FURTHEST = 120;

const keyOf = (x: number, y: number): number => 4 * FURTHEST * y + x;

const isSet = (rows: Rows, x: number, y: number): boolean => (rows[y]?.[x] ?? '.') !== '.';

export const neighbours = (rows: Rows, x: number, y: number): number =>
  +isSet(rows, x - 1, y) + +isSet(rows, x + 1, y) + +isSet(rows, x, y - 1) + +isSet(rows, x, y + 1);

export const drawRows = (width: number, height: number, letter: (x: number, y: number) => string | undefined): Rows =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => letter(x, y) ?? '.').join(''));

export const widthOf = (rows: Rows): number => rows[0]?.length ?? 0;

export const flip = (rows: Rows, when: boolean): Rows => (when ? rows.map((row) => [...row].reverse().join('')) : rows);

/** Turned clockwise by a number of quarter turns. */
export const turn = (rows: Rows, quarters: number): Rows =>
  quarters & 3
    ? turn(
        drawRows(rows.length, widthOf(rows), (x, y) => rows.at(-1 - x)?.[y]),
        quarters - 1,
      )
    : rows;

/** Gives a cell's new colour from its letter and what is under it, or nothing to leave it. */
export type Brush = (letter: string, under?: Cell) => string | undefined;

/** Draws rows with their corner at a cell. An outline touches them side-on only, so it is never two cells thick. */
export function put(grid: Grid, rows: Rows, at: Point, brush: Brush, outline?: string, layer?: string): void {
  for (let row = -1; row <= rows.length; row++) {
    for (let column = -1; column <= widthOf(rows); column++) {
      const [x, y] = [at.x + column, at.y + row];
      const key = keyOf(x, y);
      const inside = isSet(rows, column, row);
      const color = inside
        ? brush(rows[row]?.[column] as string, grid.get(key))
        : outline && neighbours(rows, column, row) && outline;
      if (color && Math.max(Math.abs(x), Math.abs(y)) <= FURTHEST)
        grid.set(key, { x, y, color, edge: inside ? undefined : layer });
    }
  }
}

/** The grid from the given corners out to its furthest cells. */
export function toRows(grid: Grid, corners: readonly Point[], lastRow: number): Pixels {
  const cells = [...grid.values()].filter(({ y }) => y <= lastRow);
  const span = (axis: 'x' | 'y') => {
    const values = [...corners, ...cells].map((point) => point[axis]);
    const low = Math.min(...values);
    return [low, Math.max(...values) - low + 1] as const;
  };
  const [[left, width], [top, length]] = [span('x'), span('y')];
  const rows = Array.from({ length }, () => Array<string | null>(width).fill(null));
  for (const { x, y, color } of cells) (rows[y - top] as string[])[x - left] = color;
  return { left, top, rows };
}
