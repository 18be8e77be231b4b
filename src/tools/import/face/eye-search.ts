import { lerp } from '../../../engine/math';
import type { Point } from '../../../ports/geometry';
import { holds, middleOf, padded } from '../boxes';
import { cellAt } from '../cells';
import { colorAt, distance, lightnessOf } from '../colors';
import type { Bone } from '../options';
import {
  areaOf,
  asEye,
  type Blob,
  blobsOn,
  colorsAround,
  type Eye,
  inlandOf,
  isRound,
  pupilOf,
  ratio,
  type Scene,
  shareOf,
  skinAround,
} from './blobs';

export interface Sighting<B extends Blob> {
  /** From the left. */
  readonly eyes: readonly Eye<B>[];
  /** From 0 to 1. */
  readonly sureness: number;
}

/** `slack` is a factor on how much they may differ in size. */
function areAlike(a: Eye, b: Eye, slack = 1): boolean {
  // In a three-quarter view the far eye is narrower. Plain dots give less to go on, so they must match better.
  const most = a.pupil ? 1.9 : 1.5;
  const [first, second] = [a.blob, b.blob];
  return (
    !a.pupil === !b.pupil &&
    distance(first.color, second.color) < 0.15 &&
    ratio(first.box.width, second.box.width) < most * slack &&
    ratio(first.box.height, second.box.height) < 1.45 * slack
  );
}

/** A third eye may be smaller than the others, but it has their colour and their shape, as a snout or an ear has not. */
function isThirdEye(other: Eye, eye: Eye): boolean {
  const aspectOf = ({ blob: { box } }: Eye) => box.width / box.height;
  const isAlike = distance(other.blob.color, eye.blob.color) < 0.15 && ratio(aspectOf(other), aspectOf(eye)) < 1.5;
  return isAlike && areaOf(other) > 0.3 * areaOf(eye);
}

const isLightDot = ({ blob, pupil }: Eye) => !pupil && lightnessOf(blob.color) > 0.55;

function arePaired(left: Eye, right: Eye, { figure, picture }: Scene, slack: number): boolean {
  const [a, b] = [left.blob.box, right.blob.box];
  const [apart, drop] = [middleOf(b).x - middleOf(a).x, Math.abs(middleOf(b).y - middleOf(a).y)];
  const width = (a.width + b.width) / 2;
  // Two large dots that nearly touch are more often a panda's patches, so they are tried last.
  const isSpaced =
    apart > (left.pupil ? 0.7 : Math.max(1.15, 1.3 / slack)) * width &&
    apart < Math.min(10 * width, 0.7 * figure.width);
  // Light eyes are set in one dark face. The holes in two letters have light between them, and the insides of two
  // ears lie far apart, at the drawing's edge.
  const areApart = () => {
    const between = [0.3, 0.4, 0.5, 0.6, 0.7].map((t) => {
      const x = lerp(a.x + a.width, b.x, t);
      return colorAt(picture, cellAt({ x, y: lerp(middleOf(a).y, middleOf(b).y, t) }));
    });
    const areOutlying = inlandOf(picture, a) < 0.75 && inlandOf(picture, b) < 0.75 && apart > 3 * width;
    const light = between.filter((color) => distance(color, left.blob.color) < 0.25);
    return isLightDot(left) && (areOutlying || light.length > 1);
  };
  return areAlike(left, right, isLightDot(left) ? 1 : slack) && isSpaced && !areApart() && drop < 0.4 * apart;
}

/** The best pair among some candidates, with any further eyes that it has. Nothing, if they are a pattern of spots. */
function pairAmong<B extends Blob>(
  candidates: readonly Eye<B>[],
  { picture, figure }: Scene,
  slack = 1,
): Sighting<B> | undefined {
  // Of two pairs of one size, the upper is the eyes, and the lower is nostrils or buttons.
  const scoreOf = (pair: readonly [Eye, Eye]) => {
    const [{ box: a }, { box: b }] = [pair[0].blob, pair[1].blob];
    // A smile may be as large as an eye, but it is hollow, and has other proportions.
    const [first, second] = pair.map(({ blob, pupil }) => (pupil ? 1 : shareOf(blob, blob.color, picture))) as [
      number,
      number,
    ];
    const likeness = 1 / (ratio(first, second) * ratio(a.height, b.height) * ratio(a.width, b.width));
    // The gaps between dark eyes on a pale face plate are light dots too, and nostrils are seldom as dark as eyes.
    const darkness = pair[0].pupil
      ? 1
      : isLightDot(pair[0])
        ? 0.25
        : Math.max(0.4, (1 - lightnessOf(pair[0].blob.color)) ** 3);
    // Shading makes dark patches too, but they stand out less than eyes do.
    const contrast = pair[0].pupil ? 1 : distance(pair[0].blob.color, skinAround(picture, a)) ** 2;
    const inland = inlandOf(picture, a) * inlandOf(picture, b);
    return (
      darkness *
      contrast *
      inland *
      Math.min(...pair.map(areaOf)) *
      likeness ** 2 *
      (1.5 - (middleOf(a).y - figure.y) / figure.height)
    );
  };
  const [best] = candidates
    .flatMap((left) =>
      candidates
        .filter((right) => arePaired(left, right, { figure, picture }, slack))
        .map((right) => [left, right] as const),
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
    .filter((other) => best.some((eye) => (other.pupil ? isThirdEye(other, eye) : areAlike(other, eye))))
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
  const lights = candidates.filter(
    (other) => isLightDot(other) && distance(other.blob.color, best[0].blob.color) < 0.1,
  );
  if (specks.length > 6 || lights.length > 4) return undefined;
  const eyes = [...best, ...further.map(({ eye }) => eye)].sort((a, b) => a.blob.box.x - b.blob.box.x);
  return { eyes, sureness: strays.length || slack > 1 ? 0.6 : best[0].pupil ? 0.95 : 0.85 };
}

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
      const isAtFront =
        y < figure.y + (Math.abs(x - middleOf(figure).x) > 0.1 * figure.width ? 0.45 : 0.2) * figure.height;
      const isDot = color[3] > 0.8 && lightnessOf(color) < 0.3 && box.width < 0.12 * figure.width;
      const isOnSkin = colorsAround(picture, box).every((other) => other[3] > 0.5);
      // An eye may be a tall oval. A flat one is as likely a nostril or a mouth.
      const isOval = box.width < 1.7 * box.height && box.height < 2.2 * box.width;
      return isAtFront && isOnSkin && isOval && (isDot || isRound(pupil));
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
    pairAmong(ringed, scene, 1.4) ??
    pairAmong(dots, scene, 1.3) ??
    loneEye(all, blobs, scene)
  );
}
