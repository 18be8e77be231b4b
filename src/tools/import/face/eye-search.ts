import type { Point, Rect } from '../../../ports/geometry';
import type { Pixels } from '../../pictures/resvg';
import { holds, middleOf, padded, unionOf } from '../boxes';
import { CELLS_PER_UNIT, type Cells, cellAt } from '../cells';
import { colorAt, commonestOf, distance, hexOf, lightnessOf, opaque, type Rgba } from '../colors';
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

/** Where to look for eyes. */
export interface Scene {
  /** The drawing on the grid of cells, and its box. */
  readonly picture: Pixels;
  readonly figure: Rect;
  /** Where the user says that they are. */
  readonly pin?: Bone | null;
}

export interface Sighting<B extends Blob> {
  /** From the left. */
  readonly eyes: readonly Eye<B>[];
  /** From 0 to 1. */
  readonly sureness: number;
}

const shareOf = ({ cells }: Blob, near: Rgba, picture: Pixels) =>
  cells.filter((cell) => distance(colorAt(picture, cell), near) < 0.25).length / cells.length;

const pupilOf = <B extends Blob>(blob: B, blobs: readonly B[], picture: Pixels): B | undefined =>
  blobsOn(blob, blobs)
    .filter(
      (inner) =>
        inner.color[3] > 0.8 && lightnessOf(blob.color) - lightnessOf(inner.color) > 0.3 && fullness(inner) > 0.5,
    )
    .filter((inner) => inner.cells.length > 0.02 * blob.cells.length && shareOf(inner, blob.color, picture) < 0.5)
    .sort((a, b) => b.cells.length - a.cells.length)[0];

/** Judges a blob by itself: either a light shape with a dark pupil, or a dot that stands out from a face. */
function asEye<B extends Blob>(blob: B, blobs: readonly B[], { picture, figure }: Scene): Eye<B> | undefined {
  const { box, color } = blob;
  const extent = Math.max(figure.width, figure.height);
  const isSized = Math.min(box.width, box.height) > 0.015 * extent && box.width < 0.45 * figure.width;
  const isHigh = middleOf(box).y < figure.y + 0.78 * figure.height;
  const isHole = color[3] < 0.1;
  const isSolid = isHole || color[3] > 0.8;
  if (!isSized || !isHigh || !isSolid || ratio(box.width, box.height) > 3.5 || fullness(blob) < 0.58) return undefined;

  const around = colorsAround(picture, box);
  const enclosed = around.filter((other) => other[3] > 0.5).length / around.length;
  if (isHole) return enclosed > 0.9 ? { blob } : undefined;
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
  const isDark = light < 0.42 && skinLight - light > Math.min(0.28, Math.max(0.14, 0.4 * skinLight));
  const isLight = light - skinLight > 0.25 && (skinLight < 0.3 || (light > 0.85 && isRound(blob)));
  // The skin shows through a letter, and not through an eye.
  const share = shareOf(blob, color, picture);
  const isFilled = share > 0.5 && (share > 0.7 || shareOf(blob, skin, picture) < share / 1.5);
  return (isDark || isLight) && enclosed > 0.85 && isFilled ? { blob } : undefined;
}

function areAlike(a: Eye, b: Eye): boolean {
  // In a three-quarter view the far eye is narrower. Plain dots give less to go on, so they must match better.
  const most = a.pupil ? 1.9 : 1.5;
  const [first, second] = [a.blob, b.blob];
  return (
    !a.pupil === !b.pupil &&
    distance(first.color, second.color) < 0.15 &&
    ratio(first.box.width, second.box.width) < most &&
    ratio(first.box.height, second.box.height) < 1.45
  );
}

function arePaired(left: Eye, right: Eye, { figure, picture }: Scene): boolean {
  const [a, b] = [left.blob.box, right.blob.box];
  const [apart, drop] = [middleOf(b).x - middleOf(a).x, Math.abs(middleOf(b).y - middleOf(a).y)];
  const width = (a.width + b.width) / 2;
  const isSpaced = apart > (left.pupil ? 0.7 : 1.3) * width && apart < Math.min(10 * width, 0.7 * figure.width);
  // The holes in two dark letters are light dots too, but they have the colour of what lies between them.
  const between = colorAt(picture, cellAt(middleOf(unionOf([a, b]))));
  const areHoles = !left.pupil && lightnessOf(left.blob.color) > 0.5 && distance(between, left.blob.color) < 0.1;
  return areAlike(left, right) && isSpaced && !areHoles && drop < 0.4 * apart;
}

/** The best pair among some candidates, with any further eyes that it has. Nothing, if they are a pattern of spots. */
function pairAmong<B extends Blob>(candidates: readonly Eye<B>[], { picture, figure }: Scene): Sighting<B> | undefined {
  // Of two pairs of one size, the upper is the eyes, and the lower is nostrils or buttons.
  const scoreOf = (pair: readonly [Eye, Eye]) => {
    const [{ box: a }, { box: b }] = [pair[0].blob, pair[1].blob];
    // A smile may be as large as an eye, but it is hollow, and has other proportions.
    const [first, second] = pair.map(({ blob, pupil }) => (pupil ? 1 : shareOf(blob, blob.color, picture))) as [
      number,
      number,
    ];
    const likeness = 1 / (ratio(first, second) * ratio(a.height, b.height) * ratio(a.width, b.width));
    // The gaps between dark eyes on a pale face plate are light dots too.
    const darkness = pair[0].pupil || lightnessOf(pair[0].blob.color) < 0.42 ? 1 : 0.25;
    return (
      darkness * Math.min(...pair.map(areaOf)) * likeness ** 2 * (1.5 - (middleOf(a).y - figure.y) / figure.height)
    );
  };
  const [best] = candidates
    .flatMap((left) =>
      candidates.filter((right) => arePaired(left, right, { figure, picture })).map((right) => [left, right] as const),
    )
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  if (!best) return undefined;
  const [left, right] = best.map(({ blob }) => middleOf(blob.box)) as [Point, Point];
  const apart = right.x - left.x;
  const others = candidates
    .filter(
      (other) =>
        !best.some((eye) => holds(padded(eye.blob.box, 1), { ...middleOf(other.blob.box), width: 0, height: 0 })),
    )
    .filter(
      (other) => best.some((eye) => areAlike(other, eye)) || (other.pupil && areaOf(other) > 0.3 * areaOf(best[0])),
    )
    .map((eye) => {
      const { x, y } = middleOf(eye.blob.box);
      return { eye, across: (x - (left.x + right.x) / 2) / apart, down: (y - (left.y + right.y) / 2) / apart };
    });
  const further = others.filter(({ eye, across, down }) =>
    eye.pupil ? Math.hypot(across, down) < 1.8 && down < 0.5 : Math.abs(across) < 0.25 && down < -0.2 && down > -1.2,
  );
  // A nose, a small mouth and a row of buttons lie below the middle of a face. Anything else makes it a pattern.
  const strays = others.filter(
    (other) => !further.includes(other) && !(Math.abs(other.across) < 0.35 && other.down > 0.12),
  );
  if (strays.length > 1 || strays.some(({ down }) => Math.abs(down) < 0.2)) return undefined;
  const specks = candidates.filter(
    (other) =>
      !other.pupil && distance(other.blob.color, best[0].blob.color) < 0.1 && ratio(areaOf(other), areaOf(best[0])) < 2,
  );
  if (specks.length > 6) return undefined;
  const eyes = [...best, ...further.map(({ eye }) => eye)].sort((a, b) => a.blob.box.x - b.blob.box.x);
  return { eyes, sureness: strays.length ? 0.6 : best[0].pupil ? 0.95 : 0.85 };
}

/** A disc fills 0.79 of its box. The hole in a letter fills more, or is not as wide as it is tall. */
const isRound = (blob?: Blob) =>
  blob && Math.abs(fullness(blob) - 0.79) < 0.06 && ratio(blob.box.width, blob.box.height) < 1.25;

/** A side view has one eye. Alone, it must be unmistakable, or the only dot on the front of a head. */
function loneEye<B extends Blob>(
  all: readonly Eye<B>[],
  blobs: readonly B[],
  { picture, figure }: Scene,
): Sighting<B> | undefined {
  const glints = ({ blob, pupil }: Eye<B>) =>
    pupil &&
    Math.min(...blob.color) > 0.85 &&
    blobsOn(pupil, blobs).some(({ color, box }) => {
      const [glint, centre] = [middleOf(box), middleOf(pupil.box)];
      return lightnessOf(color) > 0.8 && Math.hypot(glint.x - centre.x, glint.y - centre.y) > 0.1 * pupil.box.width;
    });
  const [only, second] = all.filter(glints);
  if (only && !second) return { eyes: [only], sureness: 0.8 };

  const [largest, next] = all
    .filter(({ blob: { box, color }, pupil }) => {
      const { x, y } = middleOf(box);
      const isAtFront = Math.abs(x - middleOf(figure).x) > 0.1 * figure.width && y < figure.y + 0.45 * figure.height;
      const isDot = color[3] > 0.8 && lightnessOf(color) < 0.3 && box.width < 0.12 * figure.width;
      const isOnSkin = colorsAround(picture, box).every((other) => other[3] > 0.5);
      return isAtFront && isOnSkin && ratio(box.width, box.height) < 1.7 && (isDot || isRound(pupil));
    })
    .filter((eye, _, found) => !found.some((other) => other.pupil === eye.blob))
    .sort((a, b) => areaOf(b) - areaOf(a));
  if (!largest || (next && 2 * areaOf(next) > areaOf(largest))) return undefined;
  const { x, y } = middleOf(largest.blob.box);
  const isBeside = ({ blob: { box } }: Eye) => Math.abs(middleOf(box).y - y) < 3 && Math.abs(middleOf(box).x - x) > 20;
  return all.some(isBeside) ? undefined : { eyes: [largest], sureness: 0.55 };
}

/** The largest blob under each end of a pin that is small enough to be an eye. */
function pinnedEyes<B extends Blob>(blobs: readonly B[], { root, tip }: Bone, { picture, figure }: Scene): Eye<B>[] {
  const apart = Math.hypot(tip.x - root.x, tip.y - root.y);
  const widest = apart > 1 ? Math.min(1.4 * apart, 0.45 * figure.width) : 0.25 * figure.width;
  const ends = apart > 1 ? [root, tip].sort((a, b) => a.x - b.x) : [root];
  const isUnder = ({ box }: Blob, end: Point) => holds(padded(box, 1), { ...end, width: 0, height: 0 });
  const found = ends.flatMap((end) =>
    blobs
      .filter(
        (blob) =>
          Math.max(blob.box.width, blob.box.height / 2) < widest &&
          ends.every((one) => isUnder(blob, one) === (one === end)),
      )
      .sort((a, b) => b.cells.length - a.cells.length)
      .slice(0, 1),
  );
  return found.length === ends.length ? found.map((blob) => ({ blob, pupil: pupilOf(blob, blobs, picture) })) : [];
}

/** Finds the eyes among blobs that are listed from back to front, or finds nothing when it is unsure. */
export function searchEyes<B extends Blob>(blobs: readonly B[], scene: Scene): Sighting<B> | undefined {
  if (scene.pin) {
    const eyes = pinnedEyes(blobs, scene.pin, scene);
    return eyes.length ? { eyes, sureness: 1 } : undefined;
  }
  const all = blobs.flatMap((blob) => asEye(blob, blobs, scene) ?? []);
  const ringed = all.filter(({ pupil }) => pupil);
  const dots = all.filter((eye) => !ringed.some(({ blob }) => holds(padded(blob.box, 1), eye.blob.box)));
  // A visor or a muzzle can pass for one ringed eye, so the dots on it are tried as well.
  const plain = all.filter(({ pupil }) => !pupil);
  return (
    pairAmong(ringed, scene) ??
    pairAmong(dots, scene) ??
    pairAmong(ringed.length === 1 ? plain : [], scene) ??
    loneEye(all, blobs, scene)
  );
}
