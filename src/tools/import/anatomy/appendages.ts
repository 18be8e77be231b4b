import type { Point } from '../../../ports/geometry';
import { type Cells, centreOf, pointOf, SIDE } from '../cells';
import type { Figure } from './figure';
import { areaOfCells, distancesFrom, eachNeighbour } from './masks';

/** Something that sticks out of the trunk. Lengths are in art units. */
export interface Appendage {
  readonly cells: Cells;
  readonly root: Point;
  readonly tip: Point;
  /** From its root to its tip, along its own curve. */
  readonly length: number;
  /** Across its root. */
  readonly width: number;
  /** How far along it one of its cells lies. */
  along(cell: number): number;
}

/** It must stick out by this share of the figure's size, and by this share of its own width. */
const SHORTEST = { ofFigure: 0.04, ofWidth: 0.34 };
/** Branches that part within this share of their length are two limbs, like a claw and a leg. Fingers part later. */
const EARLY_FORK = 0.45;

interface Branch {
  readonly cells: number[];
  /** The distance of its tip from the trunk. */
  readonly reach: number;
  /** It has been taken as an appendage, and what is nearer to the trunk belongs to none. */
  isClosed?: boolean;
  mergedInto?: Branch;
}

function appendageOf(cells: Cells, distances: Float32Array): Appendage {
  const [end, start] = [
    cells[0] as number,
    cells.reduce((least, cell) => Math.min(least, distances[cell] as number), Infinity),
  ];
  const along = (cell: number) => (distances[cell] as number) - start;
  const base = cells.filter((cell) => along(cell) > 0.5 && along(cell) <= 2);
  const length = along(end);
  return {
    cells,
    root: centreOf(base.length ? base : cells),
    tip: centreOf(
      cells.filter((cell) => along(cell) >= 0.85 * length && (cell === end || isNear(cell, end, length / 3))),
    ),
    length,
    width: areaOfCells(base) / 1.5,
    along,
  };
}

function isNear(a: number, b: number, within: number): boolean {
  const [p, q] = [pointOf(a), pointOf(b)];
  return Math.hypot(p.x - q.x, p.y - q.y) < within;
}

/** Follows everything that sticks out from its tip back to the trunk. The largest comes first. */
export function appendagesOf({ cells, mask, trunk, box }: Figure): Appendage[] {
  const distances = distancesFrom(trunk, mask);
  const size = Math.max(box.width, box.height);
  const outside = cells.filter((cell) => (distances[cell] as number) > 0.7);
  const owners = new Array<Branch | undefined>(SIDE * SIDE);
  const branches: Branch[] = [];
  const found: Cells[] = [];
  const close = (branch: Branch) => {
    if (!branch.isClosed) found.push([...branch.cells]);
    branch.isClosed = true;
  };

  for (const cell of outside.sort((a, b) => (distances[b] as number) - (distances[a] as number))) {
    const here = distances[cell] as number;
    const met = new Set<Branch>();
    eachNeighbour(cell, (next) => {
      let branch = owners[next];
      while (branch?.mergedInto) branch = branch.mergedInto;
      if (branch) met.add(branch);
    });
    const [longest = { cells: [], reach: here }, ...others] = [...met].sort((a, b) => b.reach - a.reach);
    if (!met.size) branches.push(longest);
    for (const other of others) {
      const isLimb = other.reach - here > 2 * SHORTEST.ofFigure * size && here < EARLY_FORK * other.reach;
      if (isLimb || other.isClosed) [longest, other].forEach(close);
      for (const taken of other.cells) longest.cells.push(taken);
      other.mergedInto = longest;
    }
    longest.cells.push(cell);
    owners[cell] = longest;
  }
  branches.filter(({ mergedInto }) => !mergedInto).forEach(close);
  return found
    .map((area) => appendageOf(area, distances))
    .filter(({ length, width }) => length + 0.7 > SHORTEST.ofFigure * size && length > SHORTEST.ofWidth * width)
    .sort((a, b) => b.cells.length - a.cells.length);
}
