import type { Rect } from '../../../../ports/geometry';
import { crop } from '../../../pictures/crop';
import type { Pixels } from '../../../pictures/resvg';
import { unionOf } from '../../boxes';
import { paintedBox } from '../../pixels';
import type { Blend, Rgb } from './blend';

/** Pixels that lie somewhere on a page. */
export interface Raster extends Pixels, Rect {}

export const blank = ({ x, y, width, height }: Rect): Raster => ({
  x,
  y,
  width,
  height,
  data: new Uint8Array(width * height * 4),
});

/** One channel of the pixel at a place on the page. `outside` is its value beyond the raster. */
export function valueAt({ x, y, width, height, data }: Raster, left: number, top: number, channel = 3, outside = 0) {
  const isInside = left >= x && top >= y && left < x + width && top < y + height;
  return isInside ? (data[((top - y) * width + left - x) * 4 + channel] as number) : outside;
}

/** Without its clear margins, or nothing if it is all clear. */
export function trimmed(raster: Raster): Raster | undefined {
  const box = paintedBox(raster);
  return box && { ...crop(raster, box), x: raster.x + box.x, y: raster.y + box.y };
}

/** A copy that keeps a share of its opacity at each place on the page. */
export function faded(raster: Raster, share: (x: number, y: number) => number): Raster {
  const data = raster.data.slice();
  for (let y = 0, at = 3; y < raster.height; y++) {
    for (let x = 0; x < raster.width; x++, at += 4) {
      if (data[at]) data[at] = (data[at] as number) * share(raster.x + x, raster.y + y) + 0.5;
    }
  }
  return { ...raster, data };
}

/** Paints `source` into `target`. With `atop`, the target keeps its own shape, as the base of a clipping mask does. */
export function paint(target: Raster, source: Raster, atop = false, blend?: Blend): void {
  const [left, right] = [Math.max(target.x, source.x), Math.min(target.x + target.width, source.x + source.width)];
  const [top, bottom] = [Math.max(target.y, source.y), Math.min(target.y + target.height, source.y + source.height)];
  const [onto, { data }] = [target.data, source];
  const under: Rgb = [0, 0, 0];
  const over: Rgb = [0, 0, 0];
  for (let y = top; y < bottom; y++) {
    let from = ((y - source.y) * source.width + left - source.x) * 4;
    let to = ((y - target.y) * target.width + left - target.x) * 4;
    for (let x = left; x < right; x++, from += 4, to += 4) {
      const upper = (data[from + 3] as number) / 255;
      const lower = (onto[to + 3] as number) / 255;
      if (!upper || (atop && !lower)) continue;
      if (blend) {
        for (let i = 0; i < 3; i++) {
          under[i] = (onto[to + i] as number) / 255;
          over[i] = (data[from + i] as number) / 255;
        }
        blend(under, over);
      }
      const alpha = atop ? lower : upper + lower * (1 - upper);
      const share = atop ? upper : upper / alpha;
      for (let i = 0; i < 3; i++) {
        const value = blend ? 255 * (over[i] as number) : (data[from + i] as number);
        onto[to + i] = (onto[to + i] as number) * (1 - share) + value * share + 0.5;
      }
      onto[to + 3] = 255 * alpha + 0.5;
    }
  }
}

/** Some rasters, from back to front, as one. */
export function flattened(rasters: readonly Raster[]): Raster {
  const whole = blank(unionOf(rasters));
  for (const raster of rasters) paint(whole, raster);
  return whole;
}

/** The share of a raster's paint that lies on another's. */
export function shareOn(upper: Raster, lower: Raster): number {
  let [all, covered] = [0, 0];
  for (let y = 0, at = 3; y < upper.height; y++) {
    for (let x = 0; x < upper.width; x++, at += 4) {
      const alpha = upper.data[at] as number;
      all += alpha;
      if (alpha && valueAt(lower, upper.x + x, upper.y + y) > 127) covered += alpha;
    }
  }
  return covered / all;
}

/** The two of a pair that were painted side by side on one layer, or else the raster alone. */
export function halves(raster: Raster): Raster[] {
  const columns = new Float64Array(raster.width);
  for (let at = 0; at < raster.width * raster.height; at++) {
    const alpha = raster.data[at * 4 + 3] as number;
    if (alpha > 40) columns[at % raster.width] = (columns[at % raster.width] as number) + alpha;
  }
  const all = columns.reduce((sum, value) => sum + value, 0);
  let before = 0;
  const gaps = [...columns].flatMap((value, x) => {
    before += value;
    return !value && before > 0.2 * all && before < 0.8 * all ? x : [];
  });
  if (!gaps.length) return [raster];
  const cut = raster.x + (gaps[gaps.length >> 1] as number);
  return [true, false].flatMap((isLeft) => trimmed(faded(raster, (x) => Number(x < cut === isLeft))) ?? []);
}
