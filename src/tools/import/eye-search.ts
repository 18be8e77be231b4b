import type { Rect } from '../../ports/geometry';
import type { Pixels } from '../pictures/resvg';
import { holds, middleOf, overlaps, padded } from './boxes';
import { CELLS_PER_UNIT, type Cells, cellAt } from './cells';
import { colorAt, commonestOf, distance, hexOf, lightnessOf, opaque, type Rgba } from './colors';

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

/** The colour that an eye is set in. */
export const skinAround = (picture: Pixels, box: Rect): Rgba =>
  commonestOf(colorsAround(picture, box).filter((color) => color[3] > 0.5));

/** For the line of a shut eye: one of the eye's own colours that shows on the skin, and a dark one if there is one. */
export function lidColor(skin: Rgba, colors: readonly Rgba[]): string {
  const shows = (color: Rgba) => Math.abs(lightnessOf(color) - lightnessOf(skin)) > 0.3;
  const [darkest] = colors.filter(shows).sort((a, b) => lightnessOf(a) - lightnessOf(b));
  const isDarkSkin = lightnessOf(skin) < 0.3;
  return darkest && (isDarkSkin || lightnessOf(darkest) < lightnessOf(skin))
    ? hexOf(opaque(darkest))
    : isDarkSkin
      ? '#ffffff'
      : '#1c1826';
}

const ratio = (a: number, b: number) => Math.max(a, b) / Math.min(a, b);
const areaOf = ({ blob }: Eye) => blob.cells.length;
const fullness = ({ cells, box }: Blob) => cells.length / (box.width * box.height * CELLS_PER_UNIT ** 2);

/** The smaller blobs that lie on one and are in view. */
const blobsOn = <B extends Blob>(blob: B, blobs: readonly B[]): B[] =>
  blobs
    .slice(blobs.indexOf(blob) + 1)
    .filter(({ box, cells }) => holds(padded(blob.box, 0.7), box) && cells.length < 0.8 * blob.cells.length);

/** Judges a blob by itself: either a light shape with a dark pupil, or a dot that stands out from a face. */
function asEye<B extends Blob>(blob: B, blobs: readonly B[], picture: Pixels, figure: Rect): Eye<B> | undefined {
  const { box, color, cells } = blob;
  const extent = Math.max(figure.width, figure.height);
  const isSized = Math.min(box.width, box.height) > 0.015 * extent && box.width < 0.45 * figure.width;
  const isHigh = middleOf(box).y < figure.y + 0.68 * figure.height;
  if (!isSized || !isHigh || color[3] < 0.8 || ratio(box.width, box.height) > 3 || fullness(blob) < 0.6)
    return undefined;

  const shareOf = ({ cells }: Blob, near: Rgba) =>
    cells.filter((cell) => distance(colorAt(picture, cell), near) < 0.25).length / cells.length;
  const around = colorsAround(picture, box);
  const enclosed = around.filter((other) => other[3] > 0.5).length / around.length;
  const skin = skinAround(picture, box);
  const [light, skinLight] = [lightnessOf(color), lightnessOf(skin)];
  const pupil = blobsOn(blob, blobs)
    .filter((inner) => inner.color[3] > 0.8 && light - lightnessOf(inner.color) > 0.3 && fullness(inner) > 0.5)
    .filter((inner) => inner.cells.length > 0.02 * cells.length && shareOf(inner, color) < 0.5)
    .sort((a, b) => b.cells.length - a.cells.length)[0];

  if (pupil && shareOf(blob, color) > 0.15) {
    // An ear with a dark inside looks the same, but it has the body's colour and sticks out.
    const isWhite = Math.min(...color) > 0.85;
    const standsOut = distance(color, skin) > 0.15;
    if (isWhite ? standsOut || enclosed > 0.9 : standsOut && enclosed > 0.9) return { blob, pupil };
  }
  // Cheeks are too faint for this. Only on a dark face, such as a screen, may a dot be the lighter of the two.
  const contrasts = skinLight < 0.3 ? light - skinLight > 0.25 : skinLight - light > 0.28 && light < 0.4;
  return contrasts && enclosed > 0.95 && shareOf(blob, color) > 0.6 ? { blob } : undefined;
}

function areAlike(a: Eye, b: Eye): boolean {
  // In a three-quarter view the far eye is narrower. Plain dots give less to go on, so they must match better.
  const most = a.pupil ? 1.9 : 1.4;
  const [first, second] = [a.blob, b.blob];
  return (
    !a.pupil === !b.pupil &&
    distance(first.color, second.color) < 0.15 &&
    ratio(first.box.width, second.box.width) < most &&
    ratio(first.box.height, second.box.height) < 1.4
  );
}

function arePaired(left: Eye, right: Eye, figure: Rect): boolean {
  const [a, b] = [left.blob.box, right.blob.box];
  const [apart, drop] = [middleOf(b).x - middleOf(a).x, Math.abs(middleOf(b).y - middleOf(a).y)];
  const width = (a.width + b.width) / 2;
  const isSpaced = apart > (left.pupil ? 0.7 : 1.3) * width && apart < Math.min(10 * width, 0.7 * figure.width);
  return areAlike(left, right) && isSpaced && drop < 0.35 * apart;
}

/**
 * Finds the eyes among blobs that are listed from back to front, or finds nothing when it is unsure.
 * `picture` is the drawing on the grid of cells, and `figure` is its box. The left eye comes first.
 */
export function searchEyes<B extends Blob>(blobs: readonly B[], picture: Pixels, figure: Rect): Eye<B>[] {
  const all = blobs.flatMap((blob) => asEye(blob, blobs, picture, figure) ?? []);
  const ringed = all.filter(({ pupil }) => pupil);
  const dots = all.filter((eye) => !ringed.some(({ blob }) => overlaps(blob.box, eye.blob.box)));

  for (const candidates of [ringed, dots]) {
    const [best, ...rest] = candidates
      .flatMap((left) =>
        candidates.filter((right) => arePaired(left, right, figure)).map((right) => [left, right] as const),
      )
      .sort((a, b) => areaOf(b[0]) + areaOf(b[1]) - areaOf(a[0]) - areaOf(a[1]));
    if (!best) continue;
    const isElsewhere = ({ blob }: Eye) => !best.some((eye) => overlaps(eye.blob.box, blob.box));
    // Spots, buttons and windows come in threes or more, or in several pairs of about one size.
    const hasThird = candidates.some((other) => isElsewhere(other) && areAlike(other, best[0]));
    const hasRival = rest.some((pair) => pair.every(isElsewhere) && 1.6 * areaOf(pair[0]) > areaOf(best[0]));
    return hasThird || hasRival ? [] : [...best];
  }

  // A side view has one eye. Alone, it must be unmistakable: white, with a glint off the centre of its pupil.
  const glints = ({ blob, pupil }: Eye<B>) =>
    pupil &&
    Math.min(...blob.color) > 0.85 &&
    blobsOn(pupil, blobs).some(({ color, box }) => {
      const [glint, centre] = [middleOf(box), middleOf(pupil.box)];
      return lightnessOf(color) > 0.8 && Math.hypot(glint.x - centre.x, glint.y - centre.y) > 0.1 * pupil.box.width;
    });
  const [only, second] = ringed.filter(glints);
  return only && !second ? [only] : [];
}
