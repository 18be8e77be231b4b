import type { Rect } from '../../../ports/geometry';
import { rounded, unionOf } from '../boxes';
import { boxOfCells, type Cells, centreOf, pointOf } from '../cells';
import { boxOf, type Piece } from '../piece';

/** Where the face is: around the drawing's eyes, or else in the upper middle of the area that would carry one. */
export function faceBoxOf(pieces: readonly Piece[], area: Cells, isHead: boolean): Rect {
  const eyes = pieces.filter(({ feature }) => feature && feature !== 'mouth');
  const { x, y, width, height } = eyes.length ? unionOf(eyes.map(boxOf)) : guessedBox(area, isHead);
  return { x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) };
}

function guessedBox(area: Cells, isHead: boolean): Rect {
  const whole = boxOfCells(area);
  // From the centre of mass, so that a thin stalk or a tall hat does not pull the face off the body.
  const y = centreOf(area).y - (isHead ? 0 : 0.1 * whole.height);
  const row = area.filter((cell) => Math.abs(pointOf(cell).y - y) < 2);
  const level = row.length ? row : area;
  const width = 0.6 * boxOfCells(level).width;
  return { x: centreOf(level).x - width / 2, y: y - 0.3 * width, width, height: 0.6 * width };
}
