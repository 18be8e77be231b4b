import type { Cell, SpriteArt } from '../../render/sprite/art';
import type { Finding } from './checklist';
import { allOf, alphaAt, findPixel, type Pixels } from './pixels';

/** Lossy WebP leaves faint alpha in a cell that was empty. */
const FAINT = 8;

/** What the pixels of a Codex or an Aseprite sheet show to be wrong. Such a pack has one image. */
export function checkSheet(art: SpriteArt, images: ReadonlyMap<string, Pixels>): Finding[] {
  return [...images].flatMap(([file, pixels]) => {
    const isBlank = (cell: Cell) =>
      [cell, ...(cell.layers ?? [])].every(({ from }) => !findPixel(from, (x, y) => alphaAt(pixels, x, y) > FAINT));
    const blanks = [...art.animations].flatMap(([name, { cells }]) => {
      const frames = cells.flatMap((cell, i) => (isBlank(cell) ? i : []));
      return frames.length ? `${name} (${frames.length === cells.length ? 'all' : frames.join(', ')})` : [];
    });
    // A small sprite may fill its frame, but no Codex pet does.
    const isOpaque = art.format === 'codex' && !findPixel(allOf(pixels), (x, y) => alphaAt(pixels, x, y) < 255);
    return [
      blanks.length > 0 && `has blank frames, in which the pet vanishes: ${blanks.join('; ')}`,
      art.looks.some(isBlank) && 'has empty cells in its look rows, so the pet does not follow the pointer',
      isOpaque && 'has no clear pixels, so the pet shows as a rectangle; save it with transparency',
    ].flatMap((cause): Finding[] => (cause ? [{ level: 'warning', file, cause }] : []));
  });
}
