import type { Point, Rect } from '../../ports/geometry';

/** A decoded image: four bytes a pixel, as red, green, blue and alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export const alphaAt = ({ width, data }: Pixels, x: number, y: number): number => data[4 * (y * width + x) + 3] ?? 0;

/** A pixel as 0xRRGGBB, or -1 when it is clear, whatever colour lies hidden there. */
export function colorAt({ width, data }: Pixels, x: number, y: number): number {
  const at = 4 * (y * width + x);
  return data[at + 3] ? ((data[at] as number) << 16) | ((data[at + 1] as number) << 8) | (data[at + 2] as number) : -1;
}

export const allOf = ({ width, height }: Pixels): Rect => ({ x: 0, y: 0, width, height });

/** The first pixel, row by row, for which `test` holds. */
export function findPixel(rect: Rect, test: (x: number, y: number) => boolean): Point | undefined {
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) if (test(x, y)) return { x, y };
  }
  return undefined;
}

/** The box round what is visible in a part of an image, from that part's corner. */
export function visibleBox(pixels: Pixels, rect: Rect): Rect | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let y = 0; y < rect.height; y++) {
    for (let x = 0; x < rect.width; x++) {
      if (!alphaAt(pixels, rect.x + x, rect.y + y)) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return bottom ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}
