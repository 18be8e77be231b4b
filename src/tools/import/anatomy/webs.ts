import { distance } from '../../../engine/math';
import type { Pixels } from '../../pictures/resvg';
import { PET_BOX } from '../boxes';
import { type Cells, cellAt, maskOf, pointOf, SIDE } from '../cells';
import { colorAt, commonestOf, hexOf, opaque } from '../colors';
import { cellsOfAll, type Piece } from '../piece';
import { traceOutline } from '../pixels';
import { areaOfCells, depthsOf, distancesFrom } from './masks';
import type { LayerBone } from './named-bones';

/**
 * An arm that melts into the body at its shoulder was drawn with a thin root, since the body fills that out. Raised,
 * it would look like a hose. This gives it a web of its own colour, which lies hidden behind the body until then.
 */
export function webOf({ pieces, joint, centre }: LayerBone, silhouette: Cells, picture: Pixels): Piece {
  const cells = cellsOfAll(pieces);
  const reachOf = (cell: number) => distance(pointOf(cell), joint.pivot);
  const length = cells.reduce((most, cell) => Math.max(most, reachOf(cell)), 1);
  const width = (0.9 * areaOfCells(cells)) / length;
  const [gaps, depths] = [distancesFrom(cells, undefined, width), depthsOf(silhouette)];
  // What lay behind the shoulder would swing out of the body's other side.
  const isAhead = (cell: number) => distance(pointOf(cell), centre) < distance(joint.pivot, centre);
  const web = silhouette.filter(
    (cell) =>
      (depths[cell] as number) > 0.7 &&
      (gaps[cell] as number) < width * (1 - (reachOf(cell) / length) ** 1.5) &&
      (isAhead(cell) || reachOf(cell) < (depths[cellAt(joint.pivot)] as number)),
  );
  const color = commonestOf(cells.flatMap((cell) => (reachOf(cell) < length / 2 ? [colorAt(picture, cell)] : [])));
  const path = traceOutline(maskOf(web.length ? web : cells), SIDE, PET_BOX, 0.25);
  return { layers: pieces[0]?.layers ?? [], ink: { path, fill: hexOf(opaque(color)) } };
}
