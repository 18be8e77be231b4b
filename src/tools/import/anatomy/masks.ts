import { memo } from '../../../engine/memo';
import type { Point } from '../../../ports/geometry';
import { CELLS_PER_UNIT, type Cells, maskOf, pointOf, SIDE } from '../cells';

/** One byte for each cell of the grid, which is 1 where the cell belongs. */
export type Mask = Uint8Array;

const ALL_CELLS: Cells = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);

export const cellsWhere = (test: (cell: number) => unknown): number[] => ALL_CELLS.filter(test);

/** Visits the eight cells around one, with the distance to each in art units. */
export function eachNeighbour(cell: number, visit: (next: number, step: number) => void): void {
  const column = cell % SIDE;
  for (let down = cell < SIDE ? 0 : -1; down <= (cell < SIDE * (SIDE - 1) ? 1 : 0); down++) {
    for (let across = column ? -1 : 0; across <= (column < SIDE - 1 ? 1 : 0); across++) {
      if (across || down) visit(cell + down * SIDE + across, (across && down ? Math.SQRT2 : 1) / CELLS_PER_UNIT);
    }
  }
}

/**
 * How far each cell is from the nearest seed, in art units, on a way that stays `within` a mask if one is given.
 * A cell that is out of reach, or further than `most`, has Infinity.
 */
export function distancesFrom(seeds: Cells, within?: Mask, most = Infinity): Float32Array {
  const distances = new Float32Array(SIDE * SIDE).fill(Infinity);
  const waiting = [...seeds];
  for (const seed of seeds) distances[seed] = 0;
  // This runs over the whole grid dozens of times in an import, so the loop makes no calls, and a cell waits only once at a time.
  const isWaiting = maskOf(seeds);
  for (let turn = 0; turn < waiting.length; turn++) {
    const cell = waiting[turn] as number;
    const column = cell % SIDE;
    isWaiting[cell] = 0;
    for (let down = cell < SIDE ? 0 : -1; down <= (cell < SIDE * (SIDE - 1) ? 1 : 0); down++) {
      for (let across = column ? -1 : 0; across <= (column < SIDE - 1 ? 1 : 0); across++) {
        const next = cell + down * SIDE + across;
        const far = (distances[cell] as number) + (across && down ? Math.SQRT2 : 1) / CELLS_PER_UNIT;
        if (far > most || far > (distances[next] as number) - 0.01 || within?.[next] === 0) continue;
        distances[next] = far;
        if (!isWaiting[next]) waiting.push(next);
        isWaiting[next] = 1;
      }
    }
  }
  return distances;
}

/** How far each of some cells is from their edge, in art units. */
export const depthsOf = memo((cells: Cells): Float32Array => {
  const inside = maskOf(cells);
  const isEdge = (cell: number) =>
    !(
      cell % SIDE &&
      (cell + 1) % SIDE &&
      inside[cell - 1] &&
      inside[cell + 1] &&
      inside[cell - SIDE] &&
      inside[cell + SIDE]
    );
  return distancesFrom(cells.filter(isEdge), inside).map((depth) => (depth < Infinity ? depth : 0));
});

/** The separate areas among some cells, largest first. */
export function islandsOf(cells: Cells): Cells[] {
  const left = maskOf(cells);
  const islands: number[][] = [];
  for (const start of cells) {
    if (!left[start]) continue;
    const island = [start];
    left[start] = 0;
    const take = (next: number) => {
      if (left[next]) island.push(next);
      left[next] = 0;
    };
    for (const cell of island) eachNeighbour(cell, take);
    islands.push(island);
  }
  return islands.sort((a, b) => b.length - a.length);
}

/** The clear areas that some cells enclose. */
export function holesIn(cells: Cells): Cells[] {
  const inside = maskOf(cells);
  const isOnBorder = (cell: number) => cell < SIDE || cell >= SIDE * (SIDE - 1) || (cell + 1) % SIDE < 2;
  return islandsOf(cellsWhere((cell) => !inside[cell])).filter((area) => !area.some(isOnBorder));
}

/** In square art units. */
export const areaOfCells = (cells: Cells): number => cells.length / CELLS_PER_UNIT ** 2;

/** The cell that scores highest. There must be one. */
export const bestCell = (cells: Cells, score: (cell: number) => number): number =>
  cells.reduce((best, cell) => (score(cell) > score(best) ? cell : best));

/** How far a cell is from the straight line between two points. */
export function distanceToLine(cell: number, from: Point, to: Point): number {
  const { x, y } = pointOf(cell);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - from.x - along * dx, y - from.y - along * dy);
}
