import { contours } from 'd3-contour';
import simplify from 'simplify-js';
import type { Rect } from '../../ports/geometry';
import type { Pixels } from '../pictures/resvg';
import { rounded } from './boxes';

/** The box, in pixels, of all that is more opaque than `least` out of 255. */
export function paintedBox({ width, height, data }: Pixels, least = 0): Rect | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    const alphas = 4 * y * width + 3;
    let first = 0;
    while (first < width && (data[alphas + 4 * first] as number) <= least) first++;
    if (first === width) continue;
    let last = width - 1;
    while (last > right && (data[alphas + 4 * last] as number) <= least) last--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), last, y];
  }
  return right < 0 ? undefined : { x: left, y: top, width: right + 1 - left, height: bottom + 1 - top };
}

/** An area of a picture at another size. Each new pixel is the mean of those that it covers, so thin lines survive. */
export function resample(source: Pixels, area: Rect, width: number, height: number): Pixels {
  const data = new Uint8Array(width * height * 4);
  const [stepX, stepY] = [area.width / width, area.height / height];
  // The loop runs millions of times, and taking arrays apart in it would double its time.
  for (let pixel = 0; pixel < width * height; pixel++) {
    const left = area.x + (pixel % width) * stepX;
    const top = area.y + Math.floor(pixel / width) * stepY;
    const right = Math.min(left + stepX, source.width);
    const bottom = Math.min(top + stepY, source.height);
    let red = 0;
    let green = 0;
    let blue = 0;
    let alpha = 0;
    for (let y = Math.floor(top); y < bottom; y++) {
      const tall = Math.min(y + 1, top + stepY) - Math.max(y, top);
      for (let x = Math.floor(left); x < right; x++) {
        const at = (y * source.width + x) * 4;
        const opacity = source.data[at + 3] as number;
        if (!opacity) continue;
        const weight = tall * (Math.min(x + 1, left + stepX) - Math.max(x, left)) * opacity;
        red += weight * (source.data[at] as number);
        green += weight * (source.data[at + 1] as number);
        blue += weight * (source.data[at + 2] as number);
        alpha += weight;
      }
    }
    if (!alpha) continue;
    data[4 * pixel] = Math.round(red / alpha);
    data[4 * pixel + 1] = Math.round(green / alpha);
    data[4 * pixel + 2] = Math.round(blue / alpha);
    data[4 * pixel + 3] = Math.round(alpha / (stepX * stepY));
  }
  return { width, height, data };
}

export function alphaOf({ data }: Pixels): Uint8Array {
  const alpha = new Uint8Array(data.length / 4);
  for (let at = 0; at < alpha.length; at++) alpha[at] = data[at * 4 + 3] as number;
  return alpha;
}

/** A silhouette is kept to its largest islands, so that a spray of specks does not make it long. */
const MOST_ISLANDS = 12;
const MOST_EDGES = 80;

/**
 * Path data around all that is at least half as strong as the strongest value.
 * The values are rows of `width` that cover `box`. `tolerance` is how far the path may stray, in art units.
 */
const tracer =
  (hasHoles: boolean, most: number) => (values: Uint8Array, width: number, box: Rect, tolerance: number) => {
    const height = values.length / width;
    const strongest = values.reduce((most, value) => Math.max(most, value), 0);
    const { coordinates } = contours()
      .size([width, height])
      .contour(values as unknown as number[], strongest / 2);
    const toArt = ([x = 0, y = 0]: number[]) => ({
      x: box.x + (x * box.width) / width,
      y: box.y + (y * box.height) / height,
    });
    return coordinates
      .flatMap((rings) => (hasHoles ? rings : rings.slice(0, 1)))
      .sort((a, b) => b.length - a.length)
      .slice(0, most)
      .map((ring) => simplify(ring.map(toArt), tolerance, true).map(({ x, y }) => `${rounded(x)} ${rounded(y)}`))
      .map((points) => `M${points.join('L')}Z`)
      .join('');
  };

/** Without holes. */
export const traceOutline = tracer(false, MOST_ISLANDS);
/** With the edges of holes. */
export const traceEdges = tracer(true, MOST_EDGES);
