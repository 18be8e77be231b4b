import { MOST_CELS } from '../../../formats/character/limits';
import { encodePng } from '../../pictures/png';
import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { scaled } from '../boxes';
import { type Drawing, type ReadOptions, UNSEEN_ALPHA } from '../drawing';
import { refuse } from '../limits';
import { paintedBox, resample } from '../pixels';
import { readBitmap } from '../read/bitmap-drawing';
import { type Film, openFilm } from '../read/film';
import { readDrawing } from '../read/readers';

/** One picture of a file, which can be read into any place. */
export interface Shot {
  /** In ms, for a picture of an animated file. */
  readonly duration: number;
  /** As a file of its own. */
  bytes(): Uint8Array;
  read(options: ReadOptions, flip: boolean): Promise<Drawing>;
}

/** An animated file has many pictures, so each is kept at no more than this many pixels across. */
const FILM_SIDE = 360;
const LONGEST_CEL_MS = 60_000;

/** The frames to keep, each with how long it then shows. They are evenly spread in time, and last as long in all. */
export function thinned(durations: readonly number[], most: number): Map<number, number> {
  const step = durations.length > most ? durations.reduce((sum, ms) => sum + ms) / most : 0;
  const kept = new Map<number, number>();
  let [time, slot, shown] = [0, -1, 0];
  for (const [i, ms] of durations.entries()) {
    const now = step ? Math.floor(time / step) : i;
    if (now > slot) [slot, shown] = [now, i];
    kept.set(shown, Math.min(LONGEST_CEL_MS, (kept.get(shown) ?? 0) + ms));
    time += ms;
  }
  return kept;
}

async function picturesOfFilm(film: Film): Promise<Shot[]> {
  const kept = thinned(film.durations, MOST_CELS);
  const cels: { pixels: Pixels; zoom: number; duration: number }[] = [];
  let [index, blank] = [0, 0];
  for await (const whole of film.frames()) {
    const duration = kept.get(index++);
    if (!duration) continue;
    const zoom = film.durations.length > 1 ? Math.max(1, Math.max(whole.width, whole.height) / FILM_SIDE) : 1;
    const [width, height] = [Math.ceil(whole.width / zoom), Math.ceil(whole.height / zoom)];
    const pixels = zoom > 1 ? resample(whole, { ...whole, x: 0, y: 0 }, width, height) : whole;
    const last = cels.at(-1);
    // A pet never vanishes, so an empty frame, like a repeated one, only makes its neighbour last longer.
    const isNew =
      paintedBox(pixels, UNSEEN_ALPHA) && !last?.pixels.data.every((value, at) => value === pixels.data[at]);
    if (isNew) cels.push({ pixels, zoom, duration: duration + (last ? 0 : blank) });
    else if (last) last.duration += duration;
    else blank += duration;
  }
  if (!cels.length) refuse('the picture is damaged, or has nothing in it');
  return cels.map(({ pixels, zoom, duration }) => ({
    duration,
    bytes: () => encodePng(pixels),
    async read(options, flip) {
      const drawing = readBitmap(pixels, options, flip);
      return { ...drawing, painted: scaled(drawing.painted, zoom), page: scaled(drawing.page, zoom) };
    },
  }));
}

/** A file's pictures, and how many frames it has. */
export async function picturesOf(bytes: Uint8Array, painter: SvgPainter) {
  const film = openFilm(bytes, painter);
  if (film) return { pictures: await picturesOfFilm(film), frames: film.durations.length };
  const read: Shot['read'] = (options, flip) => readDrawing(bytes, { ...options, asSaved: true }, flip, painter);
  return { pictures: [{ duration: 0, bytes: () => bytes, read }], frames: 1 };
}
