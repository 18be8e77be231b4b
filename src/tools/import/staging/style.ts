import { clamp } from '../../../engine/math';
import type { Colors } from '../../../ports/character';
import type { Anatomy } from '../anatomy/anatomy';
import { depthsOf } from '../anatomy/masks';
import { CELLS_PER_UNIT } from '../cells';
import { colorAt, commonestOf, distance, hexOf, lightnessOf, mix, opaque, type Rgba } from '../colors';

/** How a drawing is drawn, for props and effects to match. */
export interface Style {
  readonly palette: Colors;
  /** The width of a prop's outline, in art units. */
  readonly lineWidth: number;
}

const BLACK: Rgba = [0.08, 0.08, 0.1, 1];
const WHITE: Rgba = [1, 1, 1, 1];
/** For a drawing in black, white and grey. */
const SLATE: Rgba = [0.45, 0.52, 0.62, 1];
const SILVER: Rgba = [0.86, 0.87, 0.89, 1];
const HONEY: Rgba = [0.99, 0.74, 0.36, 1];
const DUSK: Rgba = [0.42, 0.55, 0.86, 1];
const LINE_WIDTH = { least: 0.9, most: 2.1 };

/** The same hue, made darker or lighter until its lightness is within a range. */
function toned(color: Rgba, least: number, most: number): Rgba {
  const now = lightnessOf(color);
  if (now > most) return mix(color, BLACK, (now - most) / (now - lightnessOf(BLACK)));
  return now < least ? mix(color, WHITE, (least - now) / (1 - now)) : color;
}

const chromaOf = ([red, green, blue]: Rgba) => Math.max(red, green, blue) - Math.min(red, green, blue);

const isRed = ([red, green, blue]: Rgba) => Math.max(green, blue) < 0.35 * red;

/** The colour and width of a dark line around the figure, if it has one. */
function outlineOf({ silhouette, picture }: Anatomy): { color: Rgba; width: number } | undefined {
  const depths = depthsOf(silhouette);
  const rings = Array.from({ length: 5 * CELLS_PER_UNIT }, (): Rgba[] => []);
  for (const cell of silhouette) {
    rings[Math.round((depths[cell] as number) * CELLS_PER_UNIT)]?.push(opaque(colorAt(picture, cell)));
  }
  const color = commonestOf([...(rings[0] ?? []), ...(rings[1] ?? [])].filter((one) => lightnessOf(one) < 0.4));
  const shares = rings.map((ring) => ring.filter((one) => distance(one, color) < 0.2).length / (ring.length || 1));
  const strongest = Math.max(...shares.slice(0, 2));
  if (!color[3] || strongest < 0.4) return undefined;
  const end = shares.findIndex((share, i) => i > 0 && share < 0.7 * strongest);
  // A figure that is dark all through has no line to measure.
  return { color, width: end < 0 ? 1.4 : end / CELLS_PER_UNIT };
}

/** Bedding lies over the body, so it is in the drawing's second colour, or else in one that the body stands out from. */
function clothFor(main: Rgba, second: Rgba | undefined): Rgba {
  if (second && chromaOf(second) > 0.45 && lightnessOf(second) < 0.82 && distance(second, main) > 0.45)
    return mix(toned(second, 0.45, 0.85), WHITE, 0.3);
  return main[2] > main[0] && !(main[0] > 0.8) ? HONEY : DUSK;
}

export function styleOf(anatomy: Anatomy): Style {
  const { silhouette, picture } = anatomy;
  const colors = silhouette.filter((_, i) => i % 7 === 0).map((cell) => opaque(colorAt(picture, cell)));
  const vivid = colors.filter((color) => chromaOf(color) > 0.2);
  const main = vivid.length > 0.02 * colors.length ? commonestOf(vivid) : SLATE;
  // A prop in the body's own colour would be lost against it.
  const others = vivid.filter((color) => distance(color, main) > 0.3);
  const second = others.length > 0.03 * colors.length ? commonestOf(others) : undefined;
  const outline = outlineOf(anatomy);
  const cloth = clothFor(main, second);
  return {
    palette: {
      line: hexOf(outline?.color ?? toned(main, 0, 0.2)),
      // It has to show on light pages and on dark ones, and a red spinner would look like an error.
      effect: hexOf(toned([main, second].find((color) => color && !isRed(color)) ?? SLATE, 0.45, 0.58)),
      cover: hexOf(second ? toned(second, 0.35, 0.75) : toned(main, 0.3, Math.max(0.3, 0.65 * lightnessOf(main)))),
      linen: hexOf(mix(WHITE, cloth, 0.2)),
      cloth: hexOf(cloth),
      // A pale laptop would be lost in front of a pale body.
      metal: hexOf(distance(commonestOf(colors), SILVER) < 0.12 ? mix(SILVER, SLATE, 0.45) : mix(SILVER, main, 0.12)),
      steel: hexOf(mix([0.58, 0.6, 0.64, 1], main, 0.12)),
    },
    lineWidth: clamp(outline?.width ?? 0, LINE_WIDTH.least, LINE_WIDTH.most),
  };
}
