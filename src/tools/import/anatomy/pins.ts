import { clamp, distance, lerp } from '../../../engine/math';
import type { Role } from '../../../ports/character';
import { cellAt, grow, maskOf, pointOf } from '../cells';
import { refuse } from '../limits';
import type { Bone } from '../options';
import type { Appendage } from './appendages';
import type { Figure } from './figure';
import type { Limb } from './guess-roles';
import { bestCell, distancesFrom, distanceToLine } from './masks';

/** A pin is set by eye, so its ends may miss the drawing by this many art units. */
const FURTHEST_MISS = 12;
/** A share of a pin's length. */
const MOSTLY = 0.6;
/** In cells. The trunk is round, and the body's corners stick out of it by this much. */
const TRUNK_MARGIN = 5;

/** The limb that a pin marks. It takes in any of the `appendages` that it points along, so that none is torn. */
export function pinnedLimb(role: Role, { root, tip }: Bone, figure: Figure, appendages: readonly Appendage[]): Limb {
  const all = [figure.cells, ...figure.islands].flat();
  const end = bestCell(all, (cell) => -distance(pointOf(cell), tip));
  if (distance(pointOf(end), tip) > FURTHEST_MISS) refuse(`the tip of the pin ${role} is not on the drawing`);
  const length = distance(root, tip);
  const along = (cell: number) => {
    const { x, y } = pointOf(cell);
    return ((x - root.x) * (tip.x - root.x) + (y - root.y) * (tip.y - root.y)) / length;
  };
  const depths = [0.5, 0.65, 0.8].map(
    (t) => figure.depths[cellAt({ x: lerp(root.x, tip.x, t), y: lerp(root.y, tip.y, t) })] ?? 0,
  );
  const radius = clamp(1.3 * Math.max(...depths), 2.5, Math.max(3, 0.3 * length));
  const toEnd = distancesFrom([end], figure.mask, 1.6 * length + radius);
  const free = appendages.find(({ cells }) => cells.includes(end));
  // A limb that is mostly free may pass close by the body, and would tear a strip off it. Only the shoulder goes along.
  const body = maskOf(free && free.length > MOSTLY * length ? grow(figure.trunk, TRUNK_MARGIN) : []);
  const near = all
    .filter((cell) => (toEnd[cell] as number) < Infinity && distanceToLine(cell, root, tip) < radius)
    .filter((cell) => !body[cell] || distance(pointOf(cell), root) < 1.3 * radius);
  const isPastRoot = (cell: number) => along(cell) > 0 || distance(pointOf(cell), root) > 3 * radius;
  const cells = [...new Set([end, ...near, ...(free?.cells ?? [])])].filter(isPastRoot);
  const width = 2 * radius;
  const isFused =
    !free && cells.filter((cell) => (figure.depths[cell] as number) > radius).length > 0.15 * cells.length;
  return {
    id: role,
    role,
    sureness: 1,
    cells,
    root,
    tip,
    length,
    width,
    isFused,
    along: (cell) => distance(pointOf(cell), root),
  };
}
