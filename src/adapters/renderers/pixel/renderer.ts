import { clamp } from '../../../engine/math';
import type { Renderer } from '../../../ports/renderer';
import { DEFAULT_CELLS, FEWEST_CELLS, MOST_CELLS, toPixels } from '../../../render/pixel/pixels';
import { surfaceRenderer } from '../canvas/surface';

/** Steady loops run at eight pictures a second, as drawn sprites do. */
const STEP_MS = 125;

/** Draws the pet as pixel art. Every cell is a whole number of device pixels, so the grid bends to fit the box. */
export function pixelRenderer(): Renderer {
  const renderer = surfaceRenderer((frame, box, open) => {
    const zoom = Math.max(1, Math.round(box / DEFAULT_CELLS));
    const cells = clamp(Math.floor(box / zoom) | 1, FEWEST_CELLS, MOST_CELLS);
    const { left, top, rows } = toPixels(frame, { cells });
    const context = open({
      x: Math.round((box - cells * zoom) / 2) + left * zoom,
      y: Math.round(box) + (top - cells) * zoom,
      width: (rows[0]?.length ?? 0) * zoom,
      height: rows.length * zoom,
    });
    context.scale(zoom, zoom);
    const paths = new Map<string, Path2D>();
    rows.forEach((row, y) => {
      for (let x = 0, end = 0; x < row.length; x = end) {
        const color = row[x];
        while (row[end] === color) end++;
        if (!color) continue;
        if (!paths.has(color)) paths.set(color, new Path2D());
        paths.get(color)?.rect(x, y, end - x, 1);
      }
    });
    for (const [color, path] of paths) {
      // White goes under each colour, so that a translucent one comes out solid.
      for (const coat of ['#fff', color]) {
        context.fillStyle = coat;
        context.fill(path);
      }
    }
  }, 'pixelated');
  return { ...renderer, nextChange: ({ time }) => STEP_MS - (time % STEP_MS) };
}
