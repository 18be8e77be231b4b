import type { BlendMode } from 'ag-psd';

/** Red, green and blue, from 0 to 1. */
export type Rgb = [number, number, number];
/** Changes `over` to the colour that it gives on top of `under`. */
export type Blend = (under: Rgb, over: Rgb) => void;

const byChannel =
  (mix: (under: number, over: number) => number): Blend =>
  (under, over) => {
    for (let i = 0; i < 3; i++) over[i] = Math.min(1, Math.max(0, mix(under[i] as number, over[i] as number)));
  };

const screen = (a: number, b: number) => a + b - a * b;
const dodge = (a: number, b: number) => (a ? a / (1 - b) : 0);
const burn = (a: number, b: number) => (a < 1 ? 1 - (1 - a) / b : 1);
const hardLight = (a: number, b: number) => (b <= 0.5 ? 2 * a * b : screen(a, 2 * b - 1));

const lightOf = ([red, green, blue]: Rgb) => 0.3 * red + 0.59 * green + 0.11 * blue;
const spreadOf = (color: Rgb) => Math.max(...color) - Math.min(...color);

/** Takes the hue, the saturation and the light each from one of the two colours. */
const byQuality =
  (hue: 0 | 1, saturation: 0 | 1, light: 0 | 1): Blend =>
  (...colors) => {
    const [wanted, own] = [lightOf(colors[light]), lightOf(colors[hue])];
    const gain = spreadOf(colors[saturation]) / (spreadOf(colors[hue]) || 1);
    const offsets = colors[hue].map((value) => (value - own) * gain);
    const fit = Math.min(1, ...offsets.map((offset) => (offset ? ((offset > 0 ? 1 : 0) - wanted) / offset : 1)));
    for (const [i, offset] of offsets.entries()) colors[1][i] = wanted + offset * fit;
  };

export const BLENDS: Partial<Record<BlendMode, Blend>> = {
  darken: byChannel(Math.min),
  multiply: byChannel((a, b) => a * b),
  'color burn': byChannel(burn),
  'linear burn': byChannel((a, b) => a + b - 1),
  lighten: byChannel(Math.max),
  screen: byChannel(screen),
  'color dodge': byChannel(dodge),
  'linear dodge': byChannel((a, b) => a + b),
  overlay: byChannel((a, b) => hardLight(b, a)),
  'soft light': byChannel((a, b) => a + (2 * b - 1) * (b <= 0.5 ? a * (1 - a) : Math.sqrt(a) - a)),
  'hard light': byChannel(hardLight),
  'vivid light': byChannel((a, b) => (b <= 0.5 ? burn(a, 2 * b) : dodge(a, 2 * b - 1))),
  'linear light': byChannel((a, b) => a + 2 * b - 1),
  'pin light': byChannel((a, b) => (b <= 0.5 ? Math.min(a, 2 * b) : Math.max(a, 2 * b - 1))),
  difference: byChannel((a, b) => Math.abs(a - b)),
  exclusion: byChannel((a, b) => a + b - 2 * a * b),
  subtract: byChannel((a, b) => a - b),
  divide: byChannel((a, b) => (a ? a / b : 0)),
  hue: byQuality(1, 0, 0),
  saturation: byQuality(0, 1, 0),
  color: byQuality(1, 1, 0),
  luminosity: byQuality(0, 0, 1),
};
