import { clamp, lerp, RADIANS } from '../engine/math';
import { flattenPath } from '../engine/path';
import type { Character, Part } from '../ports/character';
import type { EyeSpec } from '../ports/face';
import type { Frame } from '../ports/frame';
import type { Point } from '../ports/geometry';
import { type Matrix, multiply, place, round } from './matrix';
import { type Extent, extentOf } from './organs';
import type { Drawer } from './scene/body';
import { isMirrored } from './scene/joints';
import type { Leaf } from './scene/node';

/** An eye that is less open than this gives way to the line of its lid. */
const SHUT = 0.25;
/** Half the size of the smallest cross that can be read inside an eyeball, in art units. */
const SMALLEST_MARK = 5;

const isOf = (kind: string) => (part: Part) => !!part.feature?.startsWith(kind);

/** Half the size of a mark that fits on an eyeball. */
const markOn = ({ rx, ry }: Extent) => 0.88 * Math.min(rx, 1.1 * ry);

/** How one eye is built, from its parts. */
function measureEye({ parts, face }: Character, organ: readonly Part[]) {
  const whole = extentOf(organ);
  const pupils = organ.filter(isOf('pupil'));
  const pupil = pupils[0] && extentOf(pupils);
  const hasRoom = !!pupil && pupil.rx < whole.rx;
  const lid = organ.find(isOf('lid'));
  const isBall = !!lid && hasRoom;
  const isHole = !!lid && organ.length === 1;
  const isLone = parts.filter(isOf('eye')).every((other) => organ.includes(other)) && !isHole;
  // A white that is a shape of its own can be hidden. One that is painted into the head has to be covered.
  const isLoose = organ.filter(isOf('eye')).some((other) => extentOf([other]).rx > 0.8 * whole.rx);
  // A lid with an outline is on an eyeball that bulges from the head or has a ring round it, and so cannot go.
  const isOutlined = isBall && !!lid.stroke;
  // A small or narrow eye shuts to a line that is wider than itself, but never meets that of the other eye.
  // A lone eye is seen from the side, with the edge of the head close by, so its line stays near its own width.
  const wanted = isLone ? 0.95 * whole.rx : Math.min(7, face.width / 5.5);
  return {
    whole,
    pupil,
    hasRoom,
    lid,
    isOutlined,
    needsCover: isHole || isOutlined || (isBall && !isLoose),
    // Every eye of a face has to show a cross in the same way.
    holdsCross: isBall && parts.filter(isOf('lid')).every((other) => markOn(extentOf([other])) > SMALLEST_MARK),
    /** Half the width of its line when it is shut. */
    line: isOutlined ? 0.75 * markOn(whole) : clamp(wanted, 0.8 * whole.rx, 1.4 * Math.max(whole.rx, whole.ry)),
    /** How far a plain dot moves to look at something. */
    drift: hasRoom || isHole ? 0 : Math.min(2.6, 0.8 * whole.rx),
  };
}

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
  // An eye that is turned aside or down is at work on something, so it looks a little lower.
  const intent = clamp(2.4 * (Math.abs(eye.dx - rest.dx) + eye.dy - rest.dy), 0, 1) * (1 - level);
  const y = gaze.y + 2 * (eye.dy - rest.dy) * (1 - level) + 0.35 * intent;
  const far = Math.max(1, Math.hypot(x, y));
  return {
    open: openness * lerp(1, Math.min(1, 1.3 * size), level) * (1 - lidded) * (1 - 0.28 * eye.brow),
    size: lerp(1, size, 0.5 * (1 - level)),
    // A steep frown over a pupil would make somebody's mascot look cruel at its work. A plain eye needs it.
    slant: (hasPupil && eye.browAngle > 0 === !side ? 16 : 40) * eye.brow * eye.browAngle,
    x: x / far,
    y: y / far,
    eye,
  };
}

/** An eye that is on its way to being a cross would else look asleep for a moment. */
const isCrossed = ({ cross }: EyeSpec) => cross > 0.1;

const CALM_LID = 'M-1 0Q0 0.9 1 0';

/** A shut eye, in a box of ±1: a curve down for sleep and a blink, up for joy, or a cross. */
const lidPath = (eye: EyeSpec): string =>
  isCrossed(eye) ? 'M-0.6 -0.6L0.6 0.6M0.6 -0.6L-0.6 0.6' : eye.bend < -0.1 ? 'M-1 0.3Q0 -1.1 1 0.3' : CALM_LID;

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

type Acting = ReturnType<typeof actingOf>;

/** A pupil may be drawn off centre, so it goes from where it is drawn toward the rim that it looks at. */
function pupilMatrix(whole: Extent, pupil: Extent, { x, y, size }: Acting, side: 0 | 1): Matrix {
  // A wide eye looks straight at the viewer.
  const wide = clamp(6 * size - 6, 0, 1);
  const away = clamp(1.6 * Math.hypot(x, y), wide, 1);
  // Eyes that attend to something turn a little toward each other. Parallel ones would stare.
  const inward = (side ? -0.22 : 0.22) * Math.max(0, away - 2 * Math.abs(x));
  const dx = 0.7 * (x + inward) * (whole.rx - pupil.rx) + away * (whole.x - pupil.x);
  const dy = 0.7 * y * (whole.ry - pupil.ry) + away * (whole.y - pupil.y);
  // A small pupil grows much more than a large one.
  const largest = clamp(0.6 * Math.min(whole.rx / pupil.rx, whole.ry / pupil.ry), 1, 1.6);
  const scale = size > 1 ? lerp(1, largest, wide) : Math.max(0.8, size);
  return place(dx, dy, scale, scale, 0, pupil);
}

/** The leaves of one part of a drawn eye, in any frame. `organ` has all the parts of that eye. */
export function eyeDrawer(character: Character, part: Part, organ: readonly Part[], key: string): Drawer {
  const { whole, pupil, hasRoom, lid, isOutlined, needsCover, holdsCross, line, drift } = measureEye(character, organ);
  const side = part.feature?.endsWith('Left') ? 0 : 1;
  const isPupil = isOf('pupil')(part);
  const hasAlternate = organ.some(({ alternate }) => alternate);
  const stroke = character.palette.lid ? 'lid' : 'ink';
  const [outline = []] = lid === part ? flattenPath(part.path) : [];

  function whileOpen({ open, slant }: Acting, matrix: Matrix): Leaf[] {
    if (lid !== part) return [{ key, ink: part, matrix }];
    if (open >= 0.9) return [{ key, ink: { ...part, opacity: 0 }, matrix }];
    // A lid comes further down a tall eye, whose lower half would else hang from it like a tear.
    const shown = open ** Math.max(1, whole.ry / whole.rx);
    const [path, edge] = lidOver(outline, whole.x, whole.y + whole.ry * (1 - 2 * shown), slant) as [string, string];
    return [
      { key, ink: { ...part, opacity: 1, path: `${path}Z` }, matrix },
      { key: `${key}:edge`, ink: { path: edge, stroke, strokeWidth: 1.2 }, matrix },
    ];
  }

  function whileShut({ eye }: Acting, matrix: Matrix): Leaf[] {
    const shownIf = (isShown: boolean, opacity = 1) => ({
      key,
      ink: { ...part, opacity: isShown ? opacity : 0 },
      matrix,
    });
    const path = lidPath(eye);
    const isCalm = path === CALM_LID;
    // The artist's closed eye is a calm one, so joy and dizziness keep our lines.
    if (hasAlternate && isCalm) return [shownIf(!!part.alternate)];
    // A cross takes the place of the pupil if the white has room for it.
    const isOnWhite = isCrossed(eye) && (isOutlined || holdsCross);
    const leaf =
      lid === part ? shownIf(needsCover && !isOnWhite) : shownIf(!isPupil && (isOutlined || isOnWhite), part.opacity);
    if (part !== organ.at(-1)) return [leaf];
    const size = isOnWhite ? 0.9 * markOn(whole) : line;
    const ink = { path, stroke: isOnWhite ? 'ink' : stroke, strokeWidth: Math.min(0.45, 2.3 / size) };
    // The lashes of a lowered lid lie below the middle of the eyeball.
    const low = isOutlined && isCalm ? 0.2 * (whole.ry - line) : 0;
    return [leaf, { key: `${key}:lid`, ink, matrix: place(whole.x, whole.y + low, size) }];
  }

  return (frame) => {
    const acting = actingOf(frame, side, pupil);
    const { open, size, slant, x, y } = acting;
    const zoom = drift && size > 1 ? size : 1;
    // An eye with a lid keeps its shape. One without is squeezed and turned.
    let matrix =
      lid || part.alternate
        ? place(drift * x, drift * y, zoom, zoom, 0, whole)
        : place(drift * x, drift * y, 1, Math.max(open, SHUT), slant, whole);
    if (pupil && hasRoom && isPupil) {
      // It sinks as the lid comes down.
      matrix = multiply(matrix, pupilMatrix(whole, pupil, lid ? { ...acting, y: lerp(1, y, open) } : acting, side));
    }
    return (open < SHUT ? whileShut : whileOpen)(acting, matrix);
  };
}
