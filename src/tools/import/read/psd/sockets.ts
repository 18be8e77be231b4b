import type { Rect } from '../../../../ports/geometry';
import { overlaps, padded, unionOf } from '../../boxes';
import { stateOf } from '../../face/states';
import type { Sheet } from './compose';
import { blank, faded, flattened, paint, type Raster, trimmed, valueAt } from './raster';

/** An iris may look this far beyond the box of its eye, as a share of that box's height. */
const REACH = 0.12;

const isOf = (kind: string) => (sheet: Sheet) =>
  !stateOf(sheet.layers)?.isAlternate && sheet.layers.findLast(({ meaning }) => meaning)?.meaning?.kind === kind;

/** What some sheets show within a box. */
function within(box: Rect, sheets: readonly Sheet[]): Raster {
  const raster = blank(box);
  for (const sheet of sheets) paint(raster, sheet.raster);
  return raster;
}

/**
 * Keeps each iris within its white. A part's clip would move with the part, so the face around the white is laid over
 * the iris once more, as a rim that belongs to the eye.
 */
export function withSockets(sheets: readonly Sheet[]): Sheet[] {
  return sheets.flatMap((sheet, at) => {
    const isHere = ({ raster }: Sheet) => overlaps(raster, sheet.raster);
    if (!isOf('pupil')(sheet) || sheets.slice(at + 1).some((next) => isOf('pupil')(next) && isHere(next))) return sheet;
    const below = sheets.slice(0, at + 1).filter(({ layers }) => !stateOf(layers)?.isAlternate);
    const [whites, irises] = ['eye', 'pupil'].map((kind) => below.filter(isOf(kind)).filter(isHere)) as [
      Sheet[],
      Sheet[],
    ];
    const [eye] = whites;
    if (!eye) return sheet;
    const white = flattened(whites.map(({ raster }) => raster));
    const iris = flattened(irises.map(({ raster }) => raster));
    const box = padded(unionOf([white, iris]), Math.ceil(REACH * white.height));
    const face = within(
      box,
      below.filter((each) => !irises.includes(each)),
    );
    // A white may have a dark line drawn round it, which the iris passes under too.
    const isOpen = (x: number, y: number) =>
      (valueAt(white, x, y) / 255) * Math.min(1, Math.max(0, valueAt(face, x, y, 1) / 60 - 1.5));
    const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
    const isInReach = (x: number, y: number) =>
      Math.hypot((x - middleX) / box.width, (y - middleY) / box.height) < 0.55;
    // Where the iris was drawn over the edge, it still shows.
    const share = (x: number, y: number) =>
      Number(isInReach(x, y)) * (1 - isOpen(x, y)) * (1 - valueAt(iris, x, y) / 255);
    const raster = trimmed(faded(face, share));
    return raster ? [sheet, { raster, layers: eye.layers, extent: white }] : sheet;
  });
}
