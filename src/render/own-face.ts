import { clamp, lerp, RADIANS } from '../engine/math';
import { memo } from '../engine/memo';
import { flattenPath, pathBounds } from '../engine/path';
import type { Character, Ink, Part } from '../ports/character';
import type { EyeSpec } from '../ports/face';
import type { Frame } from '../ports/frame';
import type { Point, Rect } from '../ports/geometry';
import { drawFace, type Pen } from './face';
import { multiply, place, round } from './matrix';
import type { Leaf } from './scene/node';

type Drawer = (frame: Frame) => readonly Leaf[];

/** The middle of some parts, and half their width and height. */
interface Extent extends Point {
  readonly rx: number;
  readonly ry: number;
}

/** An eye that is less open than this gives way to the line of its lid. */
const SHUT = 0.25;
/** A mouth that is more open than this gives way to the artist's open one. */
const AJAR = 0.5;

/** Whether the drawing is flipped in this frame. */
export const isMirrored = ({ facing, character }: Frame): boolean => facing === 'left' && character.mirror !== false;

/** Draws whatever of our face the character wears. */
export function drawWornFace(pen: Pen, frame: Frame): void {
  if (!frame.character.face.own) drawFace(pen, isMirrored(frame) ? frame : { ...frame, facing: 'right' });
}

/** The box of a feature. One that is a cutting of a larger shape is as large as its clip. */
export const shownBounds = ({ path, clips = [] }: Ink): Rect =>
  [path, ...clips.map((clip) => clip.path)]
    .map(pathBounds)
    .reduce((a, b) => (b.width * b.height < a.width * a.height ? b : a));

function extentOf(parts: readonly Part[]): Extent {
  const corners = parts.map(shownBounds).map(({ x, y, width, height }) => `M${x} ${y}L${x + width} ${y + height}`);
  const { x, y, width, height } = pathBounds(corners.join(''));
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

/** Reads one of our eyes, whose style may be any, as how a drawn eye should change from its rest. */
function actingOf(frame: Frame, side: 0 | 1) {
  const { eyes, style, gaze, openness } = frame.face;
  const heightOf = ({ len, angle, width }: EyeSpec) => len * Math.abs(Math.sin(angle)) + width;
  const eye = eyes[side];
  const rest = style.eyes.dot[side];
  const size = heightOf(eye) / heightOf(rest) + eye.star;
  const level = clamp(3 * eye.len * Math.abs(Math.cos(eye.angle)) - 0.2, 0, 1);
  const lidded = clamp(3 * Math.abs(eye.bend) + 2 * eye.cross, 0, 1);
  const x = gaze.x * (isMirrored(frame) ? -1 : 1) + 2 * (eye.dx - rest.dx);
  const y = gaze.y + 2 * (eye.dy - rest.dy) * (1 - level);
  const far = Math.max(1, Math.hypot(x, y));
  return {
    open: openness * lerp(1, Math.min(1, 1.3 * size), level) * (1 - lidded) * (1 - 0.28 * eye.brow),
    pupilSize: lerp(1, size, 0.5 * (1 - level)),
    // A steep frown would make somebody's mascot look cruel at its work.
    slant: (eye.browAngle > 0 === !side ? 17 : 32) * eye.brow * eye.browAngle,
    look: { x: x / far, y: y / far },
    eye,
  };
}

const CALM_LID = 'M-1 0Q0 0.9 1 0';

/** A shut eye, in a box of ±1: a curve down for sleep and a blink, up for joy, or a cross. */
const lidPath = ({ bend, cross }: EyeSpec): string =>
  cross > 0.5 ? 'M-0.7 -0.7L0.7 0.7M0.7 -0.7L-0.7 0.7' : bend < -0.1 ? 'M-1 0.3Q0 -1.1 1 0.3' : CALM_LID;

/** The piece of an eye's outline that lies above a line through `y` at its middle, and the edge that the line cuts. */
function lidOver(outline: readonly Point[], middle: Point, slant: number) {
  const depthOf = ({ x, y }: Point) => y - middle.y - (x - middle.x) * Math.tan(slant * RADIANS);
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
  const { feature } = part;
  if (!feature) return undefined;
  const key = `part:${part.id}`;
  const organ = organsOf(character)(part);
  const whole = extentOf(organ);
  const hasAlternate = organ.some((other) => other.alternate);
  const inkOf = (isShown: boolean) => (isShown && !part.alternate ? part : { ...part, opacity: Number(isShown) });

  if (feature === 'mouth') {
    const upperLip = { x: whole.x, y: whole.y - whole.ry };
    // A thin line must stretch further than a tall beak to be seen to move.
    const stretch = clamp(1.2 / whole.ry, 0.15, 0.7);
    return ({ face: { lips } }) => [
      {
        key,
        ink: inkOf(hasAlternate && lips.open > AJAR ? !!part.alternate : !part.alternate),
        matrix: place(0, 0, 1 - 0.08 * lips.open, 1 + stretch * lips.open, 0, upperLip),
      },
    ];
  }

  const side = feature.endsWith('Left') ? 0 : 1;
  const pupils = organ.filter((other) => other.feature?.startsWith('pupil'));
  const pupil = pupils[0] && extentOf(pupils);
  const hasRoom = pupil && pupil.rx < whole.rx;
  // A small or narrow eye shuts to a line that is wider than itself.
  const lidSize = Math.max(0.7 * whole.rx, Math.min(5, 1.4 * whole.rx));
  const stroke = character.palette.lid ? 'lid' : 'ink';
  const lid = organ.find((other) => other.feature?.startsWith('lid'));
  const [outline = []] = lid === part ? flattenPath(part.path) : [];

  return (frame) => {
    const { open, pupilSize, slant, look, eye } = actingOf(frame, side);
    const drift = hasRoom ? 0 : Math.min(2.2, 0.6 * whole.rx);
    const isHole = organ.length === 1 && lid;
    const [x, y] = isHole ? [0, 0] : [drift * look.x, drift * look.y];
    // An eye with a lid keeps its shape. One without is squeezed and turned.
    let matrix = lid || part.alternate ? place(x, y) : place(x, y, 1, Math.max(open, SHUT), slant, whole);
    if (hasRoom && feature.startsWith('pupil')) {
      // A pupil may be drawn off centre, so it goes from where it is drawn toward the rim that it looks at.
      const down = lid ? lerp(1, look.y, open) : look.y;
      const away = Math.hypot(look.x, down);
      const dx = 0.7 * look.x * (whole.rx - pupil.rx) + away * (whole.x - pupil.x);
      const dy = 0.7 * down * (whole.ry - pupil.ry) + away * (whole.y - pupil.y);
      const scale = Math.min(pupilSize, (1 + whole.rx / pupil.rx) / 2);
      matrix = multiply(matrix, place(dx, dy, scale, scale, 0, pupil));
    }
    const isShut = open < SHUT;
    // The artist's closed eye is a calm one, so joy and dizziness keep our lines.
    const isDrawn = isShut && hasAlternate && lidPath(eye) === CALM_LID;
    const leaves: Leaf[] = [{ key, ink: inkOf(part.alternate ? isDrawn : !isShut), matrix }];
    if (lid === part) {
      const isLowered = open < 0.9 && !isShut;
      const [path = '', edge = ''] = lidOver(outline, { x: whole.x, y: whole.y + whole.ry * (1 - 2 * open) }, slant);
      const opacity = Number(isLowered || (isShut && !!isHole));
      leaves[0] = { key, ink: { ...part, opacity, ...(isLowered && { path: `${path}Z` }) }, matrix };
      if (isLowered) leaves.push({ key: `${key}:edge`, ink: { path: edge, stroke, strokeWidth: 1.2 }, matrix });
    }
    if (isShut && !isDrawn && part === organ.at(-1)) {
      const ink = { path: lidPath(eye), stroke, strokeWidth: Math.min(0.5, 1.9 / lidSize) };
      leaves.push({ key: `${key}:lid`, ink, matrix: place(whole.x, whole.y, lidSize) });
    }
    return leaves;
  };
}
