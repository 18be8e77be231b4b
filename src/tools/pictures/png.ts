import { gzipSync, zlibSync } from 'fflate';
import UPNG from 'upng-js';
import type { Bitmap } from '../../render/skin/warp';

const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];
const COLOR_TYPE = { palette: 3, rgba: 6 };

export function joinBytes(pieces: readonly ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

const uint32 = (value: number) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

export function chunk(name: string, content: ArrayLike<number>): Uint8Array {
  const body = joinBytes([new TextEncoder().encode(name), content]);
  // A gzip file ends with the same checksum that PNG takes, lowest byte first, and then a length.
  return joinBytes([uint32(content.length), body, gzipSync(body, { level: 0 }).slice(-8, -4).reverse()]);
}

/** A picture's colours and the index of each pixel, unless it has more than 256. */
function paletteOf({ data }: Bitmap): { colors: Uint8Array; indices: Uint8Array } | undefined {
  const pixels = new Uint32Array(new Uint8Array(data).buffer);
  const known = new Map<number, number>();
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const color = pixels[at] as number;
    if (!known.has(color) && known.set(color, known.size).size > 256) return undefined;
    indices[at] = known.get(color) as number;
  }
  return { colors: new Uint8Array(Uint32Array.from(known.keys()).buffer), indices };
}

/** The types of UPNG describe a later version of this function. */
const quantize = UPNG.quantize as unknown as (pictures: ArrayBuffer[], colors: number) => { bufs: [ArrayBuffer] };

/**
 * A PNG in at most this many colours; with 0 it keeps every colour. `level` is that of its compression.
 * UPNG's encoder compresses each picture five times over, which would take most of an import's time.
 */
export function encodePng(given: Bitmap, colors = 0, level: 0 | 6 = 6): Uint8Array {
  const { width, height, data } = given;
  const bitmap = colors
    ? { width, height, data: new Uint8Array(quantize([new Uint8Array(data).buffer], colors).bufs[0]) }
    : given;
  const palette = paletteOf(bitmap);
  const values = palette?.indices ?? bitmap.data;
  const length = values.length / height;
  const rows = new Uint8Array(height * (length + 1));
  for (let y = 0; y < height; y++) rows.set(values.subarray(length * y, length * (y + 1)), y * (length + 1) + 1);
  const channels = (isAlpha: boolean) => palette?.colors.filter((_, at) => (at % 4 === 3) === isAlpha) ?? [];
  return joinBytes([
    SIGNATURE,
    chunk('IHDR', [...uint32(width), ...uint32(height), 8, COLOR_TYPE[palette ? 'palette' : 'rgba'], 0, 0, 0]),
    ...(palette ? [chunk('PLTE', channels(false)), chunk('tRNS', channels(true))] : []),
    chunk('IDAT', zlibSync(rows, { level })),
    chunk('IEND', []),
  ]);
}
