import { clamp } from '../../../engine/math';
import type { Rect } from '../../../ports/geometry';
import type { Pixels } from '../../pictures/resvg';
import { holds, middleOf, padded } from '../boxes';
import { CELLS_PER_UNIT, type Cells, cellAt, grow, maskOf } from '../cells';
import { colorAt, commonestOf, distance, hexOf, lightnessOf, mix, opaque, type Rgba } from '../colors';
import type { Bone } from '../options';

/** An area of one colour that might be an eye or a piece of one. */
export interface Blob {
  /** With its holes filled. */
  readonly cells: Cells;
  readonly box: Rect;
  readonly color: Rgba;
}

export interface Eye<B extends Blob = Blob> {
  readonly blob: B;
  /** Left out for an eye that is a plain dot. */
  readonly pupil?: B;
}

/** The colours on an ellipse around a box, a little way out, which is past an eye's own outline. */
export function colorsAround(picture: Pixels, box: Rect): Rgba[] {
  const { x, y } = middleOf(box);
  const gap = Math.max(1.2, 0.16 * Math.max(box.width, box.height));
  return Array.from({ length: 48 }, (_, i) => {
    const [cos, sin] = [Math.cos((i * Math.PI) / 24), Math.sin((i * Math.PI) / 24)];
    return colorAt(picture, cellAt({ x: x + cos * (box.width / 2 + gap), y: y + sin * (box.height / 2 + gap) }));
  });
}

function paintedAround(picture: Pixels, box: Rect): number {
  const around = colorsAround(picture, box);
  return around.filter((color) => color[3] > 0.5).length / around.length;
}

/** How much of a wide ring around a box is on the drawing. It is near 1 for an eye, and less for the inside of an ear. */
export const inlandOf = (picture: Pixels, box: Rect): number => paintedAround(picture, padded(box, 1 + box.width / 2));

/** The colour that an eye is set in. */
export const skinAround = (picture: Pixels, box: Rect): Rgba =>
  commonestOf(colorsAround(picture, box).filter((color) => color[3] > 0.5));

/** For the line of a shut eye: the eye's own colour that shows best on the skin. It is a dark one unless the skin is. */
export function lidColor(skin: Rgba, colors: readonly Rgba[]): string {
  const isDarkSkin = lightnessOf(skin) < 0.3;
  const contrastOf = (color: Rgba) => (isDarkSkin ? 1 : -1) * (lightnessOf(color) - lightnessOf(skin));
  const [best] = colors.filter((color) => contrastOf(color) > 0.3).sort((a, b) => contrastOf(b) - contrastOf(a));
  return best ? hexOf(opaque(best)) : isDarkSkin ? '#ffffff' : '#1c1826';
}

/** A lid over an eyeball. On dark skin it is lighter, so that its lashes show. */
export const eyelidOn = (skin: Rgba): Rgba => (lightnessOf(skin) < 0.45 ? mix(skin, [1, 0.8, 0.6, 1], 0.3) : skin);

/** The outline of such a lid, where the eye has none that it could take. It hides the soft edge of the white. */
export const edgeOf = (skin: Rgba) => ({ stroke: hexOf(opaque(mix(skin, [0, 0, 0, 1], 0.6))), strokeWidth: 0.5 });

/** For marks on the white of an eye: the darkest of a pupil's colours, made dark enough to be read there. */
export function inkOf(colors: readonly Rgba[]): string {
  const darkest = colors.reduce((a, b) => (lightnessOf(b) < lightnessOf(a) ? b : a));
  return hexOf(opaque(mix(darkest, [0, 0, 0, 1], Math.max(0, 1 - 0.25 / lightnessOf(darkest)))));
}

/** The colours in a thin band around some cells, beyond their soft edge. */
export function colorsBeside(cells: Cells, picture: Pixels): Rgba[] {
  const near = maskOf(grow(cells, 2));
  return grow(cells, 4).flatMap((cell) => (near[cell] ? [] : [colorAt(picture, cell)]));
}

/** Whether skin of one colour lies nearly all round some cells, so that a patch of it could hide them. */
export function isSetIn(skin: Rgba, cells: Cells, picture: Pixels): boolean {
  const around = colorsBeside(cells, picture);
  const plain = around.filter((color) => distance(color, skin) < 0.1);
  return around.every((color) => color[3] > 0.5) && plain.length > 0.6 * around.length;
}

export const ratio = (a: number, b: number) => Math.max(a, b) / Math.min(a, b);
export const areaOf = ({ blob }: Eye) => blob.cells.length;
const fullness = ({ cells, box }: Blob) => cells.length / (box.width * box.height * CELLS_PER_UNIT ** 2);

/** The smaller blobs that lie on one and are in view. */
export const blobsOn = <B extends Blob>(blob: B, blobs: readonly B[]): B[] =>
  blobs
    .slice(blobs.indexOf(blob) + 1)
    .filter(({ box, cells }) => holds(padded(blob.box, 0.7), box) && cells.length < 0.8 * blob.cells.length);

/** Where to look for eyes. */
export interface Scene {
  /** The drawing on the grid of cells, and its box. */
  readonly picture: Pixels;
  readonly figure: Rect;
  /** Where the user says that they are. */
  readonly pin?: Bone | null;
}

export const shareOf = ({ cells }: Blob, near: Rgba, picture: Pixels) =>
  cells.filter((cell) => distance(colorAt(picture, cell), near) < 0.25).length / cells.length;

export const pupilOf = <B extends Blob>(blob: B, blobs: readonly B[], picture: Pixels): B | undefined =>
  blobsOn(blob, blobs)
    .filter(
      (inner) =>
        inner.color[3] > 0.8 && lightnessOf(blob.color) - lightnessOf(inner.color) > 0.3 && fullness(inner) > 0.5,
    )
    .filter((inner) => inner.cells.length > 0.02 * blob.cells.length && shareOf(inner, blob.color, picture) < 0.5)
    .sort((a, b) => b.cells.length - a.cells.length)[0];

/** Judges a blob by itself: either a light shape with a dark pupil, or a dot that stands out from a face. */
export function asEye<B extends Blob>(blob: B, blobs: readonly B[], { picture, figure }: Scene): Eye<B> | undefined {
  const { box, color } = blob;
  const extent = Math.max(figure.width, figure.height);
  const isSized = Math.min(box.width, box.height) > 0.015 * extent && box.width < 0.45 * figure.width;
  const isHigh = middleOf(box).y < figure.y + 0.78 * figure.height;
  const isHole = color[3] < 0.1;
  const isSolid = isHole || color[3] > 0.8;
  if (!isSized || !isHigh || !isSolid || ratio(box.width, box.height) > 3.5 || fullness(blob) < 0.58) return undefined;

  const enclosed = paintedAround(picture, box);
  // An eye is a hole in a face. The loop of an ear in a line drawing has only a line around it.
  if (isHole) return enclosed > 0.9 && inlandOf(picture, box) > 0.55 ? { blob } : undefined;
  const skin = skinAround(picture, box);
  const [light, skinLight] = [lightnessOf(color), lightnessOf(skin)];
  const pupil = pupilOf(blob, blobs, picture);
  if (pupil && shareOf(blob, color, picture) > 0.15) {
    // An ear with a dark inside looks the same, but it has the body's colour and sticks out.
    const isWhite = Math.min(...color) > 0.85;
    const standsOut = distance(color, skin) > 0.15;
    if (isWhite ? standsOut || enclosed > 0.9 : standsOut && enclosed > 0.9) return { blob, pupil };
  }
  // Cheeks are too faint for either. A light dot must be nearly white, unless it is on a dark face such as a screen.
  const isDark = skinLight - light > (light < 0.42 ? clamp(0.4 * skinLight, 0.14, 0.28) : 0.42);
  const isLight = light - skinLight > 0.25 && (skinLight < 0.3 || (light > 0.85 && isRound(blob)));
  // The skin shows through a letter, and not through an eye.
  const share = shareOf(blob, color, picture);
  const isFilled = share > 0.5 && (share > 0.7 || shareOf(blob, skin, picture) < share / 1.5);
  return (isDark || isLight) && enclosed > 0.85 && isFilled ? { blob } : undefined;
}

/** A disc fills 0.79 of its box. The hole in a letter fills more, or is not as wide as it is tall. */
export const isRound = (blob?: Blob) =>
  blob && Math.abs(fullness(blob) - 0.79) < 0.06 && ratio(blob.box.width, blob.box.height) < 1.25;
