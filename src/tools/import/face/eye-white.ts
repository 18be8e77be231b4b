import { cellsWhere, distancesFrom } from '../anatomy/masks';
import { boxOfCells, CELLS_PER_UNIT, grow, maskOf, withoutHoles } from '../cells';
import { colorAt, commonestIn, opaque } from '../colors';
import type { Eye, Scene } from './blobs';

/** On pale or grainy skin only the pupils stand out. Gives the whole eye, if a line encloses a white around the dot. */
export function withWhite(eye: Eye, { picture, figure }: Scene): Eye {
  const { blob: dot } = eye;
  if (eye.pupil || !dot.color[3]) return eye;
  const isWhite = (cell: number) => Math.min(...colorAt(picture, cell)) > 0.8;
  const seeds = grow(dot.cells, 4).filter(isWhite);
  const reach = distancesFrom(seeds, maskOf(cellsWhere(isWhite)));
  const white = cellsWhere((cell) => (reach[cell] as number) < Infinity);
  const cells = withoutHoles([...white, ...dot.cells]);
  const box = boxOfCells(cells);
  const isOval = cells.length > 0.65 * box.width * box.height * CELLS_PER_UNIT ** 2;
  if (white.length < dot.cells.length || !isOval || Math.max(box.width, box.height) > 0.45 * figure.width) return eye;
  return { blob: { cells, box, color: opaque(commonestIn(picture, white)) }, pupil: dot };
}
