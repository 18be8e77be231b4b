import { zlibSync } from 'fflate';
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

export const uint32 = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

/** The library's checksum, which its types leave out. */
const { crc } = UPNG as unknown as { crc: { crc(bytes: Uint8Array, start: number, length: number): number } };

export function pngChunk(name: string, ...content: ArrayLike<number>[]): Uint8Array {
  const body = joinBytes([new TextEncoder().encode(name), ...content]);
  return joinBytes([uint32(body.length - name.length), body, uint32(crc.crc(body, 0, body.length))]);
}

/** A PNG's signature and its first chunk. */
export const pngHead = (width: number, height: number, type = COLOR_TYPE.rgba): Uint8Array =>
  joinBytes([SIGNATURE, pngChunk('IHDR', uint32(width), uint32(height), [8, type, 0, 0, 0])]);

/** A picture's bytes as a PNG compresses them: each row after a 0, which says that it is not filtered. */
export function rowsOf(values: Bitmap['data'], height: number): Uint8Array<ArrayBuffer> {
  const length = values.length / height;
  const rows = new Uint8Array(height * (length + 1));
  for (let y = 0; y < height; y++) rows.set(values.subarray(length * y, length * (y + 1)), y * (length + 1) + 1);
  return rows;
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
  const channels = (isAlpha: boolean) => palette?.colors.filter((_, at) => (at % 4 === 3) === isAlpha) ?? [];
  return joinBytes([
    pngHead(width, height, COLOR_TYPE[palette ? 'palette' : 'rgba']),
    ...(palette ? [pngChunk('PLTE', channels(false)), pngChunk('tRNS', channels(true))] : []),
    pngChunk('IDAT', zlibSync(rowsOf(palette?.indices ?? bitmap.data, height), { level })),
    pngChunk('IEND'),
  ]);
}
