import type { Rect } from '../../ports/geometry';
import type { Pixels } from '../pictures/resvg';
import { groupsOf, holds, middleOf, overlaps, padded } from './boxes';
import { boxOfCells, withoutHoles } from './cells';
import { type Blob, searchEyes } from './eye-search';
import type { Side } from './names';
import { areaOf, boxOf, cellsOf, colorOf, layerOf, type Piece } from './piece';

/** The pieces of one eye, from back to front. */
export interface DrawnEye {
  readonly pieces: readonly Piece[];
  readonly side?: Side;
}

/** An eye's own pieces lie within it. One just behind it that is a little larger is its outline. */
function piecesAround(main: Piece, pieces: readonly Piece[]): Piece[] {
  const box = boxOf(main);
  const reach = padded(box, 0.5 + 0.1 * Math.max(box.width, box.height));
  const at = pieces.indexOf(main);
  return pieces.filter(
    (piece, i) =>
      holds(reach, boxOf(piece)) && (i >= at ? overlaps(box, boxOf(piece)) : holds(padded(boxOf(piece), 0.5), box)),
  );
}

export function namedEyes(pieces: readonly Piece[]): DrawnEye[] {
  const named = pieces.filter((piece) =>
    /eye|pupil/.test(layerOf(piece, 'eye', 'pupil', 'headwear')?.meaning?.kind ?? ''),
  );
  const sideOf = (piece: Piece) => (layerOf(piece, 'eye') ?? layerOf(piece, 'pupil'))?.meaning?.side;
  const isOneEye = (a: Piece, b: Piece) =>
    sideOf(a) && sideOf(b)
      ? sideOf(a) === sideOf(b) && overlaps(padded(boxOf(a), 2), boxOf(b))
      : [a, b].some((one) => holds(boxOf(one === a ? b : a), { ...middleOf(boxOf(one)), width: 0, height: 0 }));
  const total = (group: Piece[]) => group.reduce((sum, piece) => sum + areaOf(piece), 0);
  const [first, second, third] = groupsOf(named, isOneEye).sort((a, b) => total(b) - total(a));
  // A layer of eyes may hold brows, which are smaller and stay still. Three eyes or more blink as one.
  const eyes = first && second && third && total(third) > 0.6 * total(second) ? [named] : [first, second];
  return eyes.flatMap((group) => {
    if (!group) return [];
    // A glint or a pupil often has no name of its own.
    const main = group.reduce((a, b) => (areaOf(b) > areaOf(a) ? b : a));
    const near = piecesAround(main, pieces).filter((piece) => !layerOf(piece, 'eye', 'pupil') && isFree(piece));
    const layer = layerOf(main, 'eye');
    const side = layer?.meaning?.given ? layer.meaning.side : undefined;
    return { pieces: pieces.filter((piece) => group.includes(piece) || near.includes(piece)), side };
  });
}

/** Whether nothing says that a piece is other than an eye. */
const isFree = (piece: Piece): boolean =>
  !piece.layers.at(-1)?.meaning?.given &&
  !piece.layers.some(({ meaning }) => meaning?.given && meaning.kind === 'none') &&
  !layerOf(piece, 'lettering', 'mouth', 'ear', 'arm', 'foot', 'tail');

export function eyesByShape(pieces: readonly Piece[], picture: Pixels, figure: Rect): DrawnEye[] {
  const free = pieces.filter(isFree);
  const blobs = free
    .filter((piece) => piece.ink.fill && boxOf(piece).width < 0.5 * figure.width && areaOf(piece))
    .map((piece): Blob & { piece: Piece } => {
      const cells = withoutHoles(cellsOf(piece));
      return { piece, cells, box: boxOfCells(cells), color: colorOf(piece) };
    });
  return searchEyes(blobs, picture, figure).map(({ blob }) => ({ pieces: piecesAround(blob.piece, free) }));
}
