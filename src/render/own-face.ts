import { clamp, lerp, RADIANS } from '../engine/math';
import { memo } from '../engine/memo';
import { flattenPath, pathBounds } from '../engine/path';
import type { Character, Ink, Part } from '../ports/character';
import type { EyeSpec } from '../ports/face';
import type { Frame } from '../ports/frame';
import type { Point } from '../ports/geometry';
import { multiply, place, round } from './matrix';
import type { Drawer } from './scene/body';
import { isMirrored } from './scene/joints';
import type { Leaf } from './scene/node';

/** The middle of some parts, and half their width and height. */
interface Extent extends Point {
  readonly rx: number;
  readonly ry: number;
}

/** An eye that is less open than this gives way to the line of its lid. */
const SHUT = 0.25;
/** A mouth that is more open than this gives way to the artist's open one. */
const AJAR = 0.5;

function boxArea(path: string): number {
  const { width, height } = pathBounds(path);
  return width * height;
}

/** The outline of a feature. One that is a cutting of a larger shape is as large as its clip. */
export const shownPath = ({ path, clips = [] }: Ink): string =>
  clips.reduce((least, { path }) => (boxArea(path) < boxArea(least) ? path : least), path);

/** A line across the box of a part. An eye may have a dozen parts, and each of them asks for the extent of them all. */
const diagonalOf = memo((part: Part) => {
  const { x, y, width, height } = pathBounds(shownPath(part));
  return `M${round(x)} ${round(y)}L${round(x + width)} ${round(y + height)}`;
});

function extentOf(parts: readonly Part[]): Extent {
  const { x, y, width, height } = pathBounds(parts.map(diagonalOf).join(''));
  return { x: x + width / 2, y: y + height / 2, rx: width / 2, ry: height / 2 };
}

const kindOf = ({ feature }: Part) => feature?.replace(/pupil|lid/, 'eye');

/** For each part of the face, all the parts of the same eye or mouth, back to front. Eyes of one side are told apart by place. */
const organsOf = memo(({ parts }: Character) => {
  const largest = parts
    .flatMap((part) => (part.feature ? { part, ...extentOf([part]) } : []))
    .sort((a, b) => b.rx * b.ry - a.rx * a.ry);
  const cores = new Map<Part, Part>();
  for (const { part, x, y } of largest) {
    const core =
      largest.find(
        (other) =>
          kindOf(other.part) === kindOf(part) &&
          (part.feature === 'mouth' ||
            Math.hypot((x - other.x) / (other.rx + 1), (y - other.y) / (other.ry + 1)) < 1.2),
      )?.part ?? part;
    cores.set(part, cores.get(core) ?? core);
  }
  return (part: Part) => parts.filter((other) => cores.get(other) === cores.get(part));
});

/** Reads one of our eyes, whose style may be any, as how a drawn eye should change from its rest: `size` is its pupil's, and `x`, `y` its look. */
function actingOf(frame: Frame, side: 0 | 1, hasPupil: unknown) {
  const { eyes, style, gaze, openness } = frame.face;
  const heightOf = ({ len, angle, width }: EyeSpec) => len * Math.abs(Math.sin(angle)) + width;
  const eye = eyes[side];
  const rest = style.eyes.dot[side];
  const size = heightOf(eye) / heightOf(rest) + eye.star;
  const level = clamp(3 * eye.len * Math.abs(Math.cos(eye.angle)) - 0.2, 0, 1);
  const lidded = clamp(3 * Math.abs(eye.bend) + 2 * eye.cross, 0, 1);
  const x = gaze.x * (isMirrored(frame) ? -1 : 1) + 2 * (eye.dx - rest.dx);
  // An eye that is turned aside or down is at work on something, so it looks a little lower, and its lid follows the
  // pupil. A plain eye would only look bored with a lid.
  const intent = clamp(2.4 * (Math.abs(eye.dx - rest.dx) + eye.dy - rest.dy), 0, 1) * (1 - level);
  const y = gaze.y + 2 * (eye.dy - rest.dy) * (1 - level) + 0.35 * intent;
  const far = Math.max(1, Math.hypot(x, y));
  return {
    open:
      openness *
      lerp(1, Math.min(1, 1.3 * size), level) *
      (1 - lidded) *
      (1 - Math.max(0.28 * eye.brow, hasPupil ? 0.14 * intent : 0)),
    size: lerp(1, size, 0.5 * (1 - level)),
    // A steep frown over a pupil would make somebody's mascot look cruel at its work. A plain eye needs it.
    slant: (hasPupil && eye.browAngle > 0 === !side ? 16 : 40) * eye.brow * eye.browAngle,
    x: x / far,
    y: y / far,
    eye,
  };
}

const CALM_LID = 'M-1 0Q0 0.9 1 0';

/** A shut eye, in a box of ±1: a curve down for sleep and a blink, up for joy, or a cross. */
const lidPath = ({ bend, cross }: EyeSpec): string =>
  cross > 0.5 ? 'M-0.6 -0.6L0.6 0.6M0.6 -0.6L-0.6 0.6' : bend < -0.1 ? 'M-1 0.3Q0 -1.1 1 0.3' : CALM_LID;

/** The piece of an eye's outline that lies above a line through its middle, and the edge that the line cuts. */
function lidOver(outline: readonly Point[], middleX: number, middleY: number, slant: number) {
  const depthOf = ({ x, y }: Point) => y - middleY - (x - middleX) * Math.tan(slant * RADIANS);
  const edge: Point[] = [];
  const covered = outline.flatMap((to, i) => {
    const from = outline.at(i - 1) as Point;
    const t = depthOf(from) / (depthOf(from) - depthOf(to));
    const crossing = t >= 0 && t < 1 ? [{ x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) }] : [];
    edge.push(...crossing);
    return depthOf(to) < 0 ? [...crossing, to] : crossing;
  });
  return [covered, edge].map((points) => `M${points.map(({ x, y }) => `${round(x)} ${round(y)}`).join('L') || '0 0'}`);
}

/** For a part that is one of the character's own eyes or its mouth: its leaves in any frame. */
export function featureOf(character: Character, part: Part): Drawer | undefined {
  const { feature, alternate } = part;
  if (!feature) return undefined;
  const key = `part:${part.id}`;
  const organ = organsOf(character)(part);
  const whole = extentOf(organ);
  const hasAlternate = organ.some((other) => other.alternate);
  // How the part is drawn while its eye is shut or its mouth open. An alternate is stored clear.
  const changed = { ...part, opacity: alternate ? 1 : 0 };

  if (feature === 'mouth') {
    // A thin line must stretch further than a tall beak to be seen to move. The upper lip stays in place.
    const stretch = clamp(hasAlternate ? 0 : 1.2 / whole.ry, 0.15, 0.7);
    return ({
      face: {
        lips: { open },
      },
    }) => [
      {
        key,
        ink: hasAlternate && open > AJAR ? changed : part,
        matrix: place(0, stretch * open * whole.ry, 1 - 0.08 * open, 1 + stretch * open, 0, whole),
      },
    ];
  }

  const pupils = organ.filter((other) => other.feature?.startsWith('pupil'));
  const pupil = pupils[0] && extentOf(pupils);
  const hasRoom = pupil && pupil.rx < whole.rx;
  // A small or narrow eye shuts to a line that is wider than itself, but never meets that of the other eye.
  // A lone eye is seen from the side, with the edge of the head close by, so its line stays within it.
  const { width } = character.face;
  const wanted = clamp(
    width > 3 * whole.rx ? Math.min(7, width / 5.5) : 0,
    0.8 * whole.rx,
    1.4 * Math.max(whole.rx, whole.ry),
  );
  // Across a slit, such as the hole in a mask, a wider curve would be lost in the edge.
  const lidSize = pupil ? Math.min(wanted, 1.1 * whole.ry) : wanted;
  const stroke = character.palette.lid ? 'lid' : 'ink';
  const lid = organ.find((other) => other.feature?.startsWith('lid'));
  const isHole = lid && organ.length === 1;
  const drift = hasRoom || isHole ? 0 : Math.min(2.2, 0.6 * whole.rx);
  const [outline = []] = lid === part ? flattenPath(part.path) : [];

  return (frame) => {
    const { open, size, slant, x, y, eye } = actingOf(frame, feature.endsWith('Left') ? 0 : 1, pupil);
    const isShut = open < SHUT;
    const zoom = drift && size > 1 ? size : 1;
    // An eye with a lid keeps its shape. One without is squeezed and turned.
    let matrix =
      lid || alternate
        ? place(drift * x, drift * y, zoom, zoom, 0, whole)
        : place(drift * x, drift * y, 1, Math.max(open, SHUT), slant, whole);
    if (hasRoom && pupils.includes(part)) {
      // A pupil may be drawn off centre, so it goes from where it is drawn toward the rim that it looks at.
      const down = lid ? lerp(1, y, open) : y;
      // A wide eye looks straight at the viewer.
      const away = clamp(6 * size - 6, Math.hypot(x, down), 1);
      const dx = 0.7 * x * (whole.rx - pupil.rx) + away * (whole.x - pupil.x);
      const dy = 0.7 * down * (whole.ry - pupil.ry) + away * (whole.y - pupil.y);
      const scale = Math.min(size, (1 + whole.rx / pupil.rx) / 2);
      matrix = multiply(matrix, place(dx, dy, scale, scale, 0, pupil));
    }
    if (lid === part && !isShut && open < 0.9) {
      // A lid comes further down a tall eye, whose lower half would else hang from it like a tear.
      const shown = open ** Math.max(1, whole.ry / whole.rx);
      const [path, edge] = lidOver(outline, whole.x, whole.y + whole.ry * (1 - 2 * shown), slant) as [string, string];
      return [
        { key, ink: { ...part, opacity: 1, path: `${path}Z` }, matrix },
        { key: `${key}:edge`, ink: { path: edge, stroke, strokeWidth: 1.2 }, matrix },
      ];
    }
    const path = lidPath(eye);
    // The artist's closed eye is a calm one, so joy and dizziness keep our lines.
    const isDrawn = hasAlternate && path === CALM_LID;
    const ink = isShut && (isDrawn || !alternate) ? changed : part;
    const leaves: Leaf[] = [{ key, ink: lid === part ? { ...part, opacity: isShut && isHole ? 1 : 0 } : ink, matrix }];
    if (isShut && !isDrawn && part === organ.at(-1)) {
      const ink = { path, stroke, strokeWidth: Math.min(0.5, 2.3 / lidSize) };
      leaves.push({ key: `${key}:lid`, ink, matrix: place(whole.x, whole.y, lidSize) });
    }
    return leaves;
  };
}
