import { distance } from '../../../engine/math';
import { flattenPath } from '../../../engine/path';
import type { Point, Rect } from '../../../ports/geometry';
import { middleOf, PET_BOX } from '../boxes';
import { cellAt, centreOf, pointOf, SIDE } from '../cells';
import { traceOutline } from '../pixels';
import type { Figure } from './figure';
import { areaOfCells, type Mask } from './masks';

/** In art units. An edge that strays from a line by under half a unit for this long was drawn with a ruler. */
const RULED = 20;

/** Whether its outline is a few long, straight edges, in which any bend would look like a dent. */
function isPolygon(mask: Mask): boolean {
  const [corners = []] = flattenPath(traceOutline(mask, SIDE, PET_BOX, 0.5));
  const edges = corners.map((corner, i) => distance(corner, corners.at(i - 1) as Point));
  const lengthOf = (some: readonly number[]) => some.reduce((sum, edge) => sum + edge, 0);
  return lengthOf(edges.filter((edge) => edge > RULED)) > 0.75 * lengthOf(edges);
}

/** Why a drawing is taken for a badge or a logo, which a bend would spoil. Nothing, if it looks like a creature. */
export function badgeReason({ cells, mask, box, islands }: Figure, eyes: Rect | undefined): string | undefined {
  const middle = middleOf(box);
  const radius = Math.sqrt(areaOfCells(cells) / Math.PI);
  const distanceOf = (cell: number) => Math.hypot(pointOf(cell).x - middle.x, pointOf(cell).y - middle.y);
  if (cells.filter((cell) => distanceOf(cell) > radius).length < 0.008 * cells.length) return 'it is a disc';
  // A box with a wide face is a creature. One with a small face is a card with a creature on it.
  const isFace = eyes && eyes.width > 0.35 * box.width;
  if (areaOfCells(cells) > 0.985 * box.width * box.height && !isFace) return 'it is a rectangle';
  if (eyes) return undefined;
  if (islands.flat().length > 0.6 * cells.length) return 'it has no face, and is made of separate pieces';
  if (isPolygon(mask)) return 'it has no face, and its edges are straight';

  // A creature has a top and a bottom. An emblem often looks the same when it is turned.
  const centre = centreOf(cells);
  const matchesTurned = (parts: number) => {
    const [cos, sin] = [Math.cos((2 * Math.PI) / parts), Math.sin((2 * Math.PI) / parts)];
    const matched = cells.filter((cell) => {
      const [x, y] = [pointOf(cell).x - centre.x, pointOf(cell).y - centre.y];
      return mask[cellAt({ x: centre.x + x * cos - y * sin, y: centre.y + x * sin + y * cos })];
    });
    return matched.length > 0.94 * cells.length;
  };
  const isSquat = Math.max(box.width, box.height) < 1.25 * Math.min(box.width, box.height);
  return (isSquat && matchesTurned(2)) || [3, 5].some(matchesTurned)
    ? 'it has no face, and the shape of an emblem'
    : undefined;
}
