import type { Joint } from '../../../ports/character';
import type { Rect } from '../../../ports/geometry';
import type { Pixels } from '../../pictures/resvg';
import { holds, middleOf, padded, roundedPoint } from '../boxes';
import { cellAt, grow, maskOf } from '../cells';
import { colorAt, commonestOf, distance } from '../colors';
import { areaOf, boxOf, cellsOf, layerOf, type Piece } from '../piece';

/** Pieces that ride on the skin without bending. */
export interface Stud {
  readonly pieces: readonly Piece[];
  readonly joint: Joint;
}

/**
 * A mouth with no name that lies below the rigid face would be squashed to a sliver by a bow. If it is a shape of its
 * own on flat colour, it can keep its shape without showing a seam. `eyes` and `face` are boxes.
 */
export function lowMouthOf(pieces: readonly Piece[], eyes: Rect, face: Rect, picture: Pixels): Stud[] {
  if (pieces.some(({ feature }) => feature === 'mouth')) return [];
  const zone = padded({ ...eyes, y: eyes.y + eyes.height, height: 0.9 * eyes.width }, 2);
  const isOnFlatColor = (piece: Piece) => {
    const near = maskOf(grow(cellsOf(piece), 2));
    const around = grow(cellsOf(piece), 7).flatMap((cell) => (near[cell] ? [] : [colorAt(picture, cell)]));
    const skin = commonestOf(around);
    const standsOut = distance(colorAt(picture, cellAt(middleOf(boxOf(piece)))), skin) > 0.2 || !piece.ink.fill;
    return standsOut && skin[3] > 0.9 && around.every((color) => distance(color, skin) < 0.1);
  };
  const mouth = pieces.find((piece) => {
    const box = boxOf(piece);
    const isPlaced = holds(zone, box) && Math.abs(middleOf(box).x - middleOf(eyes).x) < 0.15 * eyes.width;
    const isFree = !piece.feature && !piece.ink.clips && !layerOf(piece, 'arm', 'foot', 'tail');
    return isPlaced && isFree && box.width > box.height && !holds(face, box) && areaOf(piece) && isOnFlatColor(piece);
  });
  if (!mouth) return [];
  const box = boxOf(mouth);
  return [
    {
      pieces: pieces.slice(pieces.indexOf(mouth)).filter((piece) => holds(padded(box, 0.5), boxOf(piece))),
      joint: { id: 'mouth', parent: 'body', pivot: roundedPoint(middleOf(box)) },
    },
  ];
}
