import { PNG } from 'pngjs';
import type { Frame } from '../../ports/frame';
import { type Rgba, rasterize } from '../../render/raster/rasterize';
import { toShapes } from '../../render/shapes';

function toRgba(color: string): Rgba {
  const [r = 0, g = 0, b = 0, a = 255] = Buffer.from(color.slice(1), 'hex');
  return [r, g, b, a];
}

/** Rows of frames as one PNG on a clear ground, each in a square of `size` pixels. */
export function framesToPng(rows: readonly (readonly Frame[])[], size: number): Buffer {
  const png = new PNG({ width: size * Math.max(...rows.map((row) => row.length)), height: size * rows.length });
  rows.forEach((row, y) => {
    row.forEach((frame, x) => {
      const cell = new PNG({ width: size, height: size });
      cell.data.set(rasterize(toShapes(frame), { size, clip: frame.sink > 0, toRgba }));
      cell.bitblt(png, 0, 0, size, size, x * size, y * size);
    });
  });
  return PNG.sync.write(png);
}
