import { clamp } from '../../engine/math';
import type { Renderer } from '../../ports/renderer';
import { FEWEST_CELLS, MOST_CELLS, toPixels } from '../../render/pixel/pixels';
import { surfaceRenderer } from '../canvas/surface';

const BEST_CELLS = 41;

/** Draws the pet as pixel art. Every cell is a whole number of device pixels, so the grid bends to fit the box. */
export function pixelRenderer(): Renderer {
  return surfaceRenderer((frame, box, open) => {
    const zoom = Math.max(1, Math.round(box / BEST_CELLS));
    const cells = clamp(Math.floor(box / zoom) | 1, FEWEST_CELLS, MOST_CELLS);
    const { left, top, rows } = toPixels(frame, { cells });
    const context = open({
      x: Math.round((box - cells * zoom) / 2) + left * zoom,
      y: Math.round(box) + (top - cells) * zoom,
      width: (rows[0]?.length ?? 0) * zoom,
      height: rows.length * zoom,
    });
    context.scale(zoom, zoom);
    rows.forEach((row, y) => {
      for (let x = 0, end = 0; x < row.length; x = end) {
        while (row[end] === row[x]) end++;
        // White goes under each run, so that a translucent colour comes out solid.
        for (const color of row[x] ? ['#fff', row[x] as string] : []) {
          context.fillStyle = color;
          context.fillRect(x, y, end - x, 1);
        }
      }
    });
  }, 'pixelated');
}
