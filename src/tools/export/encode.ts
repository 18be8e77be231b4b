import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import UPNG from 'upng-js';
import type { Pixels } from '../pictures/resvg';

/** The most pixels from which a GIF's colours are chosen. */
const SAMPLE_PIXELS = 400_000;
/** A GIF's pixel is clear or opaque. */
const HALF_OPAQUE = 128;
const CLEAR_INDEX = 255;

/** A PNG, or with several pictures an animated one. Both keep every colour and its alpha. */
export function encodePng(pictures: readonly Pixels[], frameMs = 0): Uint8Array {
  const { width, height } = pictures[0] as Pixels;
  const buffers = pictures.map(({ data }) => new Uint8Array(data).buffer);
  const delays = pictures.map(() => frameMs);
  return new Uint8Array(UPNG.encode(buffers, width, height, 0, delays));
}

/** One palette for every frame, so that no colour flickers. */
function paletteOf(pictures: readonly Pixels[]): number[][] {
  const count = pictures.reduce((sum, { width, height }) => sum + width * height, 0);
  // An odd stride does not fall on the same columns in each row.
  const stride = 4 * (Math.floor(count / SAMPLE_PIXELS) | 1);
  const sample = [0, 0, 0, 255];
  for (const [i, { data }] of pictures.entries()) {
    for (let at = (4 * i) % stride; at < data.length; at += stride) {
      if ((data[at + 3] as number) >= HALF_OPAQUE) sample.push(...data.subarray(at, at + 3), 255);
    }
  }
  return quantize(new Uint8Array(sample), CLEAR_INDEX);
}

export function encodeGif(pictures: readonly Pixels[], frameMs: number): Uint8Array {
  const colors = paletteOf(pictures);
  const palette = Array.from({ length: CLEAR_INDEX + 1 }, (_, i) => colors[i] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  for (const [i, { width, height, data }] of pictures.entries()) {
    const indices = applyPalette(new Uint8Array(data), colors);
    for (let at = 0; at < indices.length; at++) {
      if ((data[4 * at + 3] as number) < HALF_OPAQUE) indices[at] = CLEAR_INDEX;
    }
    const frame = { delay: frameMs, transparent: true, transparentIndex: CLEAR_INDEX };
    gif.writeFrame(indices, width, height, i ? frame : { ...frame, palette });
  }
  gif.finish();
  return gif.bytes();
}
