import { eyeRadius } from '../../engine/face/measure';
import { spokenMouth } from '../../engine/face/mouths';
import type { EyeSpec, FaceFrame } from '../../ports/face';
import type { Frame } from '../../ports/frame';
import type { Point } from '../../ports/geometry';
import type { Shape } from '../shapes';
import { flip, type Rows, turn, widthOf } from './grid';
import { BLUSH, BROWS, EYES, GLYPHS, MOUTHS, NOSE, SHADES, type Stamp } from './stamps';

/** Draws rows about a point in cells. Their main colour and their outline are palette names. */
export type Press = (rows: Rows, middle: Point, main: string, outline?: string) => void;

/** The size of a stamp that is nearest to a width in cells. */
export const nearest = (stamp: Stamp, width = 0): Rows =>
  stamp
    .split('|')
    .map((size) => size.split(' '))
    .reduce((best, rows) => (Math.abs(widthOf(rows) - width) < Math.abs(widthOf(best) - width) ? rows : best));

/** Reads the eye from its numbers, not its name, so that blends and any face's own eyes find a drawing. */
function eyeRows({ len, width, angle, bend, cross }: EyeSpec, radius: number, { openness, style }: FaceFrame): Rows {
  const slope = Math.sin(2 * angle);
  const isStroke = len > 0.3 && Math.abs(Math.sin(angle)) < 0.8;
  const sized = (stamp: Stamp) => nearest(stamp, 2 * radius * (isStroke ? 0.85 * (width + len) : width));
  if (cross > 0.5) return sized(EYES.cross);
  if (openness < 0.75) return sized(openness < 0.4 ? EYES.shut : EYES.half);
  if (!isStroke) return sized(style.glint ? EYES.round : EYES.round.replaceAll('o', '#'));
  if (Math.abs(bend) > 0.2) return turn(sized(EYES.arch), bend * Math.cos(angle) < 0 ? 0 : 2);
  if (Math.abs(slope) > 0.7) return flip(sized(EYES.slant), slope < 0);
  return sized(width > 0.35 ? EYES.half : EYES.shut);
}

function mouthOf({ mouth, lips, talking }: FaceFrame): Stamp {
  // A dance opens a mouth that its pose keeps shut.
  return MOUTHS[talking || (lips.open > 0.6 && mouth !== 'o') ? spokenMouth(lips) : mouth];
}

/** Stamps the face where the vector face is, squared up so that its two sides match. Shapes are in cells. */
export function stampFace(frame: Frame, shapes: readonly Shape[], press: Press): void {
  const { eyes, lips, blush, style } = frame.face;
  const find = (feature: string) => shapes.find(({ key }) => key.startsWith(`face:${feature}`));
  const [left, right] = ['Left', 'Right'].map((name) => find(`eye${name}`) ?? find(`heart${name}`));
  if (!left || !right) return;
  const [a, b, c, d] = left.layerMatrix;
  const radius = eyeRadius(frame.character, style) * Math.sqrt(Math.abs(a * d - b * c));
  if (radius < 0.45) return;

  // Stamps turn by quarters, so the face is laid out in the nearest upright view: x to the right, y down.
  const quarters = Math.round((2 * Math.atan2(-c, d)) / Math.PI);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Math.round(of((quarters * Math.PI) / 2))) as [number, number];
  const upright = ({ matrix }: Shape) => ({
    x: matrix[4] * cos + matrix[5] * sin,
    y: matrix[5] * cos - matrix[4] * sin,
  });
  const [from, to] = [upright(left), upright(right)];
  const side = Math.sign(to.x - from.x);
  const middle = { x: Math.floor((from.x + to.x) / 2) + 0.5, y: (from.y + to.y) / 2 };
  const half = {
    x: Math.max(Math.abs(to.x - from.x) / 2, style.mouth ? radius * 2.45 : 0),
    y: Math.trunc((to.y - from.y) / 1.5) / 2,
  };
  const stamp = (rows: Rows, dx: number, dy: number, main = 'ink', outline?: string) => {
    const [x, y] = [middle.x + side * dx, middle.y + dy];
    // The light stays on one side of the screen.
    const faced = flip(rows, side < 0 && !rows.join().includes('o'));
    press(turn(faced, quarters), { x: x * cos - y * sin, y: x * sin + y * cos }, main, outline);
  };

  for (const [i, eye] of eyes.entries()) {
    const outward = i ? 1 : -1;
    const [dx, dy] = [outward * half.x, outward * half.y];
    if (blush > 0.3) stamp(nearest(BLUSH, 3 * blush), dx + outward * radius, dy + 1.1 * radius + 1, 'blush');
    if (find('heart')) stamp(nearest(GLYPHS.heart as Stamp, 2.5 * radius), dx, dy, 'heart', 'ink');
    else if (eye.star > 0.5) stamp(nearest(GLYPHS.star as Stamp, 2.5 * radius), dx, dy - 1, 'gold', 'ink');
    else {
      const rows = eyeRows(eye, radius * style.widen, frame.face);
      const brow = flip(nearest(Math.abs(eye.browAngle) > 0.3 ? BROWS.sloped : BROWS.level), eye.browAngle < 0);
      stamp(rows, dx, dy);
      if (eye.brow > 0.5) stamp(brow, dx, dy - (rows.length + brow.length) / 2 - 1);
    }
  }
  if (find('shades')) stamp(nearest(SHADES), 0, -1);
  if (style.nose) stamp(nearest(NOSE), 0, 1);
  const mouth = find('mouth');
  if (mouth && lips.visible > 0.5 && radius > 0.9) {
    const rows = nearest(mouthOf(frame.face), half.x * 1.35);
    const { y } = upright(mouth);
    const top = Math.max(y - middle.y - lips.dy * radius - 0.5, style.nose ? 4 : 2.9);
    stamp(rows, 0, top + rows.length / 2);
  }
}
