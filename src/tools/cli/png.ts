import { converter } from 'culori';
import { PNG } from 'pngjs';
import { clamp } from '../../engine/math';
import type { Frame } from '../../ports/frame';
import { type Rgba, rasterize } from '../../render/raster/rasterize';
import { toShapes } from '../../render/shapes';

const toRgb = /* @__PURE__ */ converter('rgb');

/** As in a standalone SVG, `currentColor` is black. A colour that CSS does not know draws nothing. */
function toRgba(color: string): Rgba {
  const name = color.toLowerCase();
  const rgb = toRgb(name === 'currentcolor' ? 'black' : name);
  const byte = (value: number) => 255 * clamp(value, 0, 1);
  return rgb ? [byte(rgb.r), byte(rgb.g), byte(rgb.b), byte(rgb.alpha ?? 1)] : [0, 0, 0, 0];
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
