import { causeOf } from '../../../formats/cause';
import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { inspectBitmap } from '../bitmap-file';
import { LONGEST_FILM_SIDE, MOST_FILM_PIXELS, MOST_FRAMES, refuse } from '../limits';
import { convertToSrgb } from './color-profile';
import { metadataOf } from './metadata';
import { type Patch, patchesOf } from './patches';

/** A GIF, an APNG or an animated WebP. */
export interface Film {
  /** Of each frame, in ms. */
  readonly durations: readonly number[];
  /** Each whole frame in turn, so that only one is in memory. */
  frames(): AsyncGenerator<Pixels>;
}

/** Browsers show a frame that asks for this many ms or fewer for `USUAL_MS`, and files are made to look right in them. */
const TOO_SHORT_MS = 10;
const USUAL_MS = 100;
const NAMES: Readonly<Record<string, string>> = { gif: 'GIF', png: 'APNG', webp: 'WebP' };

function paste(canvas: Pixels, { data }: Pixels, { x, y, width, height, blends }: Patch): void {
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const [from, to] = [4 * (row * width + column), 4 * ((y + row) * canvas.width + x + column)];
      const over = data[from + 3] as number;
      const under = blends ? ((canvas.data[to + 3] as number) * (255 - over)) / 255 : 0;
      for (let i = 0; i < 3; i++) {
        const sum = over * (data[from + i] as number) + under * (canvas.data[to + i] as number);
        canvas.data[to + i] = Math.round(sum / (over + under || 1));
      }
      canvas.data[to + 3] = Math.round(over + under);
    }
  }
}

/** Reads the timing of a GIF or of another animated file, and decodes nothing yet. Any other file gives nothing. */
export function openFilm(bytes: Uint8Array, painter: SvgPainter): Film | undefined {
  const header = inspectBitmap(bytes);
  const name = header && NAMES[header.type];
  if (!header || !name) return undefined;
  const { type, width, height } = header;
  let patches: Patch[] | undefined;
  try {
    patches = patchesOf(bytes, type, painter);
  } catch (error) {
    refuse(`the ${name} is damaged: ${causeOf(error)}`);
  }
  if (!patches) return undefined;
  const all = patches;
  const fits = (patch: Patch) =>
    patch.width * patch.height > 0 && patch.x + patch.width <= width && patch.y + patch.height <= height;
  if (!all.length || !all.every(fits))
    refuse(`the ${name} is damaged: its frames are missing, or lie outside its page`);
  if (all.length > MOST_FRAMES) refuse(`the ${name} has ${all.length} frames, over the limit of ${MOST_FRAMES}`);
  if (Math.max(width, height) > LONGEST_FILM_SIDE)
    refuse(`the ${name} has ${width} × ${height} pixels, over the limit of ${LONGEST_FILM_SIDE} on a side`);
  if (all.length * width * height > MOST_FILM_PIXELS)
    refuse(`the frames of the ${name} are over the limit of ${MOST_FILM_PIXELS / 1e6} million pixels in all`);

  async function* frames(): AsyncGenerator<Pixels> {
    const metadata = type === 'gif' ? undefined : metadataOf(bytes, type);
    let canvas: Pixels = { width, height, data: new Uint8Array(4 * width * height) };
    for (const patch of all) {
      const before = { ...canvas, data: canvas.data.slice() };
      const pixels = await patch.decode();
      if (pixels.width !== patch.width || pixels.height !== patch.height) refuse(`the ${name} is damaged`);
      if (metadata) convertToSrgb(pixels, metadata);
      paste(canvas, pixels, patch);
      yield { ...canvas, data: canvas.data.slice() };
      if (patch.afterwards === 'restore') canvas = before;
      for (let row = patch.y; patch.afterwards === 'clear' && row < patch.y + patch.height; row++)
        canvas.data.fill(0, 4 * (row * width + patch.x), 4 * (row * width + patch.x + patch.width));
    }
  }
  return { durations: all.map(({ duration }) => (duration <= TOO_SHORT_MS ? USUAL_MS : duration)), frames };
}
