import { flattenPath } from '../../engine/path';
import type { Point } from '../../ports/geometry';
import { multiply, place } from '../matrix';
import type { Paint, Shape } from '../shapes';
import { cover, transform } from './cover';

/** Red, green, blue and alpha, each from 0 to 255. */
export type Rgba = readonly [number, number, number, number];

export interface RasterOptions {
  /** The image's width and height in pixels. It shows x from -10 to 110 and y from -16 to 104, as `toSvg` does. */
  readonly size: number;
  /** Whether to clip at the ground, as for a frame that has sunk. */
  readonly clip: boolean;
  toRgba(color: string): Rgba;
}

const STEPS_PER_CAP = 6;

/** A stroke with round caps and joins is the union of one capsule for each segment. */
const capsules = (lines: Point[][], radius: number): Point[][] =>
  lines.flatMap((line) =>
    line.slice(1).map((to, i) => {
      const from = line[i] as Point;
      const start = Math.atan2(to.y - from.y, to.x - from.x) - Math.PI / 2;
      return [to, from].flatMap(({ x, y }, end) =>
        Array.from({ length: STEPS_PER_CAP + 1 }, (_, step) => {
          const angle = start + Math.PI * (end + step / STEPS_PER_CAP);
          return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
        }),
      );
    }),
  );

/** Shapes as antialiased RGBA bytes on a clear ground, not premultiplied, with no canvas. */
export function rasterize(shapes: readonly Shape[], { size, clip, toRgba }: RasterOptions): Uint8ClampedArray {
  const scale = size / 120;
  const view = place(10 * scale, 16 * scale, scale);
  const rows = clip ? Math.round(116 * scale) : size;
  const pixels = new Uint8ClampedArray(4 * size * size);

  function paint(polygons: Point[][], { matrix, opacity }: Shape, { color }: Paint) {
    const rgba = toRgba(color);
    const shares = cover(transform(polygons, multiply(view, matrix)), size, rows);
    for (let i = 0; i < shares.length; i++) {
      const alpha = ((shares[i] as number) * opacity * rgba[3]) / 255;
      if (!alpha) continue;
      const under = ((pixels[4 * i + 3] as number) / 255) * (1 - alpha);
      for (const channel of [0, 1, 2] as const) {
        const at = 4 * i + channel;
        pixels[at] = (rgba[channel] * alpha + (pixels[at] as number) * under) / (alpha + under);
      }
      pixels[4 * i + 3] = 255 * (alpha + under);
    }
  }

  for (const shape of shapes) {
    const lines = flattenPath(shape.path);
    if (shape.fill) paint(lines, shape, shape.fill);
    if (shape.stroke) paint(capsules(lines, shape.strokeWidth / 2), shape, shape.stroke);
  }
  return pixels;
}
