import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Pixels } from '../pictures/resvg';

/** The most pixels from which a GIF's colours are chosen. */
const SAMPLE_PIXELS = 400_000;
/** A GIF's pixel is clear or opaque. */
const HALF_OPAQUE = 128;
const CLEAR_INDEX = 255;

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

/** Encodes a GIF frame by frame, in the colours of a few `samples` of it. */
export function createGif(samples: readonly Pixels[], frameMs: number) {
  const colors = paletteOf(samples);
  const palette = Array.from({ length: CLEAR_INDEX + 1 }, (_, i) => colors[i] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  let isFirst = true;
  return {
    add({ width, height, data }: Pixels): void {
      const indices = applyPalette(new Uint8Array(data), colors);
      for (let at = 0; at < indices.length; at++) {
        if ((data[4 * at + 3] as number) < HALF_OPAQUE) indices[at] = CLEAR_INDEX;
      }
      const frame = { delay: frameMs, transparent: true, transparentIndex: CLEAR_INDEX };
      gif.writeFrame(indices, width, height, isFirst ? { ...frame, palette } : frame);
      isFirst = false;
    },
    finish(): Uint8Array {
      gif.finish();
      return gif.bytes();
    },
  };
}
