import type { Ink, Role } from '../../../ports/character';
import type { Point } from '../../../ports/geometry';
import { rounded } from '../boxes';
import { boxOfCells, type Cells, cellsOfInk, centreOf, grow, maskOf, pointOf } from '../cells';

/** The gaps that are looked across for a limb's parent, in cells. The last spans the whole box. */
const REACHES = [1, 4, 12, 36, 108, 600];

/** The share of some cells that score lowest. */
const lowest = (cells: Cells, share: number, score: (point: Point) => number): Cells =>
  cells
    .map((cell) => ({ cell, score: score(pointOf(cell)) }))
    .sort((a, b) => a.score - b.score)
    .slice(0, Math.ceil(share * cells.length))
    .map(({ cell }) => cell);

/** Where a limb turns: the middle of the area that it shares with its parent, or of its nearest edge. */
export function pivotOfCells(limb: Cells, parent: Cells, role?: Role): Point {
  let shared: Cells = [];
  for (const reach of REACHES) {
    const near = maskOf(grow(parent, reach));
    shared = limb.filter((cell) => near[cell]);
    if (shared.length) break;
  }
  if (!shared.length) return limb.length ? centreOf(limb) : { x: 50, y: 50 };

  // A limb that lies over its parent, like a folded wing, shares most of itself. It hangs from its top or grows from
  // its foot. An arm that touches the body all the way down hangs from its top too.
  const [box, seam] = [boxOfCells(limb), boxOfCells(shared)];
  const hangsAlongside = role?.startsWith('arm') && box.height > 1.5 * box.width && seam.height > 0.7 * box.height;
  if (hangsAlongside || shared.length > 0.45 * limb.length) {
    const middle = centreOf(parent);
    const hangs = /^(arm|foot)/.test(role ?? '');
    const inward = ({ x, y }: Point) => Math.hypot(x - middle.x, y - middle.y);
    shared = lowest(shared, 0.25, hangs ? ({ y }) => y : role === 'head' ? ({ y }) => -y : inward);
  }
  const { x, y } = centreOf(shared);
  return { x: rounded(x), y: rounded(y) };
}

/** The point at which some parts join those of their parent. */
export const joinPivot = (child: readonly Ink[], parent: readonly Ink[], role?: Role): Point =>
  pivotOfCells([...new Set(child.flatMap(cellsOfInk))], [...new Set(parent.flatMap(cellsOfInk))], role);
