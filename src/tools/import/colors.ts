import { lerp } from '../../engine/math';
import type { Pixels } from '../pictures/resvg';

/** Red, green, blue and alpha, each from 0 to 1. */
export type Rgba = readonly [number, number, number, number];

export function rgbaOfHex(hex: string, opacity = 1): Rgba {
  const channel = (at: number) => Number.parseInt(hex.slice(at, at + 2) || 'ff', 16) / 255;
  return [channel(1), channel(3), channel(5), channel(7) * opacity];
}

/** `#rrggbb`, with the alpha after it unless that is full. */
export const hexOf = (color: Rgba): string =>
  `#${color.map((value) => `0${Math.round(value * 255).toString(16)}`.slice(-2)).join('')}`.replace(/ff$/, '');

export const opaque = ([red, green, blue]: Rgba): Rgba => [red, green, blue, 1];

export const mix = (from: Rgba, to: Rgba, share: number): Rgba =>
  from.map((value, i) => lerp(value, to[i] as number, share)) as unknown as Rgba;

export function colorAt({ data }: Pixels, pixel: number): Rgba {
  const channel = (offset: number) => (data[pixel * 4 + offset] ?? 0) / 255;
  return [channel(0), channel(1), channel(2), channel(3)];
}

/** Each colour counts by its alpha. */
export function meanOf(colors: readonly Rgba[]): Rgba {
  let [red, green, blue, weight] = [0, 0, 0, 0];
  for (const [r, g, b, alpha] of colors) {
    red += r * alpha;
    green += g * alpha;
    blue += b * alpha;
    weight += alpha;
  }
  return weight ? [red / weight, green / weight, blue / weight, weight / colors.length] : [0, 0, 0, 0];
}

export const lightnessOf = ([red, green, blue]: Rgba): number => 0.3 * red + 0.59 * green + 0.11 * blue;

/** The largest difference in any channel. */
export const distance = (a: Rgba, b: Rgba): number =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]), Math.abs(a[3] - b[3]));

/** The colour that most of these are near. Unlike a mean, it is not tinted by a line that crosses the area. */
export function commonestOf(colors: readonly Rgba[]): Rgba {
  const tried = colors.filter((_, i) => i % Math.ceil(colors.length / 48) === 0);
  const crowds = tried.map((color) => colors.filter((other) => distance(color, other) < 0.1));
  return meanOf(crowds.sort((a, b) => b.length - a.length)[0] ?? []);
}

/** The commonest colour of some of a picture's pixels. */
export const commonestIn = (picture: Pixels, pixels: readonly number[]): Rgba =>
  commonestOf(pixels.map((pixel) => colorAt(picture, pixel)));
