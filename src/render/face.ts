import { ellipse, line } from '../engine/characters/draw';
import { eyeRadius, measureBody } from '../engine/face/measure';
import { clamp, lerp, TAU } from '../engine/math';
import type { Ink } from '../ports/character';
import type { EyeSpec, Face, MouthSpec } from '../ports/face';
import type { Frame } from '../ports/frame';
import { GLYPHS, SHADES } from './glyphs';
import { type Matrix, multiply, place, round } from './matrix';

/** Adds inks under one key, placed within the current layer. */
export type Pen = (key: string, local: Matrix, inks: readonly (Ink | false)[]) => void;

/** The sine of the angle by which a full gaze turns the face: sideways, and up or down. */
const YAW = 0.16;
const PITCH = 0.11;
/** The share of the gaze that the mouth and the blush follow. */
const FOLLOW = 0.5;
/** A mouth that is open this far is solid. */
const SOLID = 0.15;
const LIP_STEPS = 32;
/** Under this many pixels the mouth is drawn larger. */
const BOLD_MOUTH_SIZE = 72;

const CHEEK = ellipse(0, 0, 1, 0.6);
const GLINTS = ellipse(0.3, -0.35, 0.35) + ellipse(-0.35, 0.4, 0.15);

type Mouth = NonNullable<Face['mouth']>;

const scaled = (matrix: Matrix, x: number, y = x) => multiply(matrix, place(0, 0, x, y));

const pair = (x: number, y: number) => `${round(x)} ${round(y)}`;

/** A centre line through the origin. A quadratic's middle moves half as far as its control point. */
function bar(len: number, angle: number, bend = 0, y = 0): string {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return `M${pair(-len * cos, y - len * sin)}Q${pair(-2 * bend * sin, y + 2 * bend * cos)} ${pair(len * cos, y + len * sin)}`;
}

function drawEye(pen: Pen, key: string, at: Matrix, eye: EyeSpec, style: Face, openness: number, side: number): void {
  const { len, width, angle, brow, cross, star } = eye;
  const thickness = Math.max(2 * width, style.lineWeight);
  const lid = scaled(at, 1, openness);
  const glint = clamp(4.4 - (6 * len) / width, 0, 1) * (1 - star);
  pen(key, lid, [
    line(bar(len, angle, eye.bend), 'ink', thickness),
    cross > 0 && line(bar(len * cross, angle + TAU / 4), 'ink', thickness * cross),
  ]);
  if (style.glint && glint) {
    // The light stays on one side of the screen, whichever way the pet faces.
    pen(`${key}Glint`, scaled(lid, width * side, width), [{ path: GLINTS, fill: 'shine', opacity: glint }]);
  }
  if (star) pen(`${key}Star`, scaled(lid, 0.17 * star), GLYPHS.star);
  if (brow) {
    const above = width + len + 0.65;
    pen(`${key}Brow`, at, [{ ...line(bar(0.75, eye.browAngle, 0, -above), 'ink', style.lineWeight), opacity: brow }]);
  }
}

/** A mouth and its tongue, in eye radii. */
export function mouthInks(
  lips: MouthSpec,
  lineWeight: number,
  { thinning, widen }: Omit<Mouth, 'y'>,
  color = 'ink',
): (Ink | false)[] {
  const { width, bend, open, wave, skew, cat, visible: opacity } = lips;
  const lip = (gap: number) =>
    Array.from({ length: LIP_STEPS + 1 }, (_, i) => {
      const u = Math.cos((Math.PI * i) / LIP_STEPS);
      const arc = Math.sqrt(1 - u * u);
      // A shut mouth is a parabola; it rounds into an ellipse as it opens.
      const curve = bend * lerp(arc * arc, arc, Math.min(1, 3 * open));
      const bumps = 0.4 * cat * Math.abs(Math.sin(Math.PI * u)) ** 0.6;
      return pair(u * width * widen, curve + bumps + gap * arc + wave * Math.cos(TAU * u) - skew * u);
    });
  const path = `M${[...lip(0), ...(open ? lip(open).reverse() : [])].join('L')}`;
  const tongue = 0.4 * clamp(open - 0.4, 0, 1);
  return [
    {
      ...line(path, color, lineWeight * (1 - thinning * Math.min(1, open))),
      fill: open > SOLID ? color : undefined,
      opacity,
    },
    tongue > 0 && { path: ellipse(0, bend + open - tongue - 0.1, 0.6 * width * widen, tongue), fill: 'blush', opacity },
  ];
}

/** Draws the face as if it were painted on a ball as wide as the body. */
export function drawFace(pen: Pen, frame: Frame): void {
  const { style, eyes, lips, blush, gaze, openness, worn } = frame.face;
  const { mouth, spread } = style;
  const body = measureBody(frame.character);
  const radius = eyeRadius(frame.character, style);
  const ball = body.width / 2;
  const side = frame.facing === 'left' ? -1 : 1;

  /** Places a feature that rests at `x`, `y` eye radii. It narrows as it turns toward the rim. */
  const onBall = (x: number, y: number, follow: number, widen = 1): Matrix => {
    const turn = (offset: number, sine: number): [number, number] => {
      const cosine = Math.sqrt(1 - sine * sine);
      const rim = clamp((offset * radius) / ball, -0.9, 0.9);
      return [offset * radius * cosine + ball * sine, radius * (cosine - (sine * rim) / Math.sqrt(1 - rim * rim))];
    };
    const [dx, scaleX] = turn(x, gaze.x * side * YAW * follow);
    const [dy, scaleY] = turn(y, gaze.y * PITCH * follow);
    return place(body.x + dx, body.y + dy, scaleX * widen, scaleY);
  };

  eyes.forEach((eye, i) => {
    const x = i ? spread : -spread;
    const name = i ? 'Right' : 'Left';
    const cheek = scaled(onBall(1.6 * x, 0.7 * spread, FOLLOW), 0.45 * spread);
    pen(`blush${name}`, cheek, [blush > 0 && { path: CHEEK, fill: 'blush', opacity: 0.7 * blush }]);
    if (worn?.name === 'hearts')
      pen(`heart${name}`, scaled(onBall(x, 0, 1), (spread * (1 + worn.on)) / 30), GLYPHS.heart);
    else drawEye(pen, `eye${name}`, onBall(x + eye.dx, eye.dy, 1, style.widen), eye, style, openness, side);
  });
  if (style.nose) pen('nose', onBall(0, 0, 1), [line(style.nose, 'ink', style.lineWeight)]);
  if (mouth && lips.visible) {
    // On a small face a small mouth between the eyes reads as a nose, so it is drawn larger and lower.
    const zoom = frame.size < BOLD_MOUTH_SIZE ? 1.35 : 1.1;
    pen(
      'mouth',
      scaled(onBall(0, mouth.y + lips.dy + zoom - 1, FOLLOW), zoom),
      mouthInks(lips, style.lineWeight, mouth),
    );
  }
  if (worn?.name === 'shades') pen('shades', scaled(onBall(0, 3 * worn.on - 3, 1), spread / 12), SHADES);
}
