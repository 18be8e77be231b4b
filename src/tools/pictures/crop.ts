import type { Rect } from '../../ports/geometry';
import { wordsOf } from '../../render/skin/warp';
import type { Pixels } from './resvg';

/** The part of a picture that a box covers. */
export function crop(source: Pixels, box: Rect, pixelsPerUnit = 1): Pixels {
  const pixels = (units: number) => Math.round(units * pixelsPerUnit);
  const [width, height] = [pixels(box.width), pixels(box.height)];
  const data = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((pixels(box.y) + row) * source.width + pixels(box.x)) * 4;
    data.set(source.data.subarray(start, start + width * 4), row * width * 4);
  }
  return { width, height, data };
}

/** Swaps a picture's left and right, in place. */
export function mirror(picture: Pixels): void {
  const { width } = picture;
  const words = wordsOf(picture);
  for (let at = 0; at < words.length; at += width) words.subarray(at, at + width).reverse();
}
