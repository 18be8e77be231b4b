import { box as boxPath } from '../../../engine/characters/draw';
import { MOST_CLIPS } from '../../../formats/character/limits';
import type { Pixels } from '../../pictures/resvg';
import { cellsWhere, islandsOf } from '../anatomy/masks';
import { middleOf, overlaps } from '../boxes';
import { boxOfCells, maskOf, withoutHoles } from '../cells';
import { colorAt, commonestIn, hexOf, opaque } from '../colors';
import { boxOf, type Piece } from '../piece';
import type { Blob } from './blobs';
import { searchEyes } from './eye-search';
import type { EyeSearch, Face } from './eyes';
import { cuttingOf, outlineOf } from './picture-eyes';

function onPaper({ data, ...size }: Pixels): Pixels {
  const shown = (value: number, at: number) => 255 - ((255 - value) * (data[at | 3] as number)) / 255;
  return { ...size, data: data.map((value, at) => (at % 4 === 3 ? 255 : shown(value, at))) };
}

/**
 * Finds the eyes of a line drawing that has no fill: two dots that stand free inside its outline. There is no skin to
 * patch them with, so they are clipped out of the drawing, and their cuttings take their place.
 */
export function freeEyes(pieces: readonly Piece[], search: EyeSearch): Face | undefined {
  const { picture, painter, pin } = search;
  const [outline = [], ...others] = islandsOf(cellsWhere((cell) => colorAt(picture, cell)[3] > 0.5));
  const isInside = maskOf(withoutHoles(outline));
  const dots = others
    .filter((cells) => cells.every((cell) => isInside[cell]))
    .map((cells): Blob => {
      const color = opaque(commonestIn(picture, cells));
      return { cells: withoutHoles(cells), box: boxOfCells(cells), color };
    });
  if (dots.length < 2) return undefined;
  const { eyes = [], sureness = 0 } = searchEyes(dots, { ...search, picture: onPaper(picture) }) ?? {};
  const [left, right, third] = eyes.map(({ blob }) => blob);
  if (!left || !right || third) return undefined;

  const hosts = pieces.filter((piece) => [left, right].some(({ box }) => overlaps(boxOf(piece), box)));
  if (hosts.some(({ ink }) => ink.clips?.length === MOST_CLIPS)) return undefined;
  const [onLeft, onRight] = [outlineOf(left.cells, 2), outlineOf(right.cells, 2)];
  const eyeless = { path: boxPath(-10, -10, 110, 110, 0) + onLeft + onRight, fillRule: 'evenodd' } as const;
  const clipped = ({ ink, layers }: Piece): Piece => ({
    ink: { ...ink, clips: [...(ink.clips ?? []), eyeless] },
    layers,
  });
  const { layers } = hosts.at(-1) as Piece;
  return {
    pieces: [
      ...pieces.map((piece) => (hosts.includes(piece) ? clipped(piece) : piece)),
      ...cuttingOf(hosts, onLeft, painter).map((ink): Piece => ({ ink, layers, feature: 'eyeLeft' })),
      ...cuttingOf(hosts, onRight, painter).map((ink): Piece => ({ ink, layers, feature: 'eyeRight' })),
    ],
    lid: hexOf(left.color),
    eyes: { root: middleOf(left.box), tip: middleOf(right.box), sureness, isNamed: false },
    found: `Its eyes, by ${pin ? 'their pin' : 'shape'}, cut out of the picture.`,
  };
}
