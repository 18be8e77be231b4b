import type { Pixels } from '../../pictures/resvg';
import { cellsWhere, distancesFrom } from '../anatomy/masks';
import { boxOfCells, CELLS_PER_UNIT, type Cells, grow, maskOf, withoutHoles } from '../cells';
import { colorAt, commonestOf, lightnessOf, opaque, type Rgba } from '../colors';
import type { Blob, Eye, Scene } from './blobs';

/** In art units. A dark band that is wider than this is a marking, and no outline. */
const WIDEST_RIM = 2.4;
const STEP = 1 / CELLS_PER_UNIT;

/**
 * An eye together with the dark line around it, all of which goes when it shuts. Where the eye bulges out of the
 * figure, that line is the figure's own outline, and is left out.
 */
export function withRim({ cells }: Blob, skin: Rgba, picture: Pixels): Cells {
  const away = distancesFrom(cells, undefined, WIDEST_RIM + 2);
  const near = cellsWhere((cell) => (away[cell] as number) < Infinity);
  const within = (reach: number) => near.filter((cell) => (away[cell] as number) <= reach);
  const isDark = (color: Rgba) => color[3] > 0.5 && lightnessOf(color) < lightnessOf(skin) - 0.12;
  const isOnRim = (reach: number) => {
    const ring = within(reach).filter((cell) => (away[cell] as number) > reach - STEP);
    return ring.filter((cell) => isDark(colorAt(picture, cell))).length > 0.3 * ring.length;
  };
  let width = 2.1 * STEP;
  while (width <= WIDEST_RIM && isOnRim(width + STEP)) width += STEP;
  if (width > WIDEST_RIM) return cells;
  const clear = near.filter((cell) => colorAt(picture, cell)[3] < 0.5);
  const depths = distancesFrom(clear, undefined, width + 2 * STEP);
  return within(width + STEP).filter((cell) => !away[cell] || depths[cell] === Infinity);
}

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
  return { blob: { cells, box, color: opaque(commonestOf(white.map((cell) => colorAt(picture, cell)))) }, pupil: dot };
}
