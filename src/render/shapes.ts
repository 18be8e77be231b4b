import { BASE_PALETTE } from '../engine/characters/base-palette';
import { ellipse } from '../engine/characters/draw';
import { MIDDLE } from '../engine/clips/clip';
import { clamp, RADIANS, smooth } from '../engine/math';
import { POSE_TABLE } from '../engine/poses';
import type { Frame } from '../ports/frame';
import { drawFace, type Pen } from './face';
import { GLYPHS, type Ink, PROPS } from './glyphs';
import { type Matrix, multiply, place } from './matrix';
import { swingPath } from './swing';

/** A CSS colour, and the palette name that it came from. */
export interface Paint {
  readonly name: string;
  readonly color: string;
}

/** One path to draw: fill it (non-zero rule), then stroke it with round caps and joins. */
export interface Shape {
  /** Unique in a frame, and the same from one frame to the next. */
  readonly key: string;
  /** Absolute M, L, Q, C and Z commands. */
  readonly path: string;
  /** From the path's units to art units. It applies to the stroke too. */
  readonly matrix: Matrix;
  readonly fill: Paint | null;
  readonly stroke: Paint | null;
  /** In the path's units. */
  readonly strokeWidth: number;
  readonly opacity: number;
  /** What it moves with: `joint:<id>`, `fx:<kind>:<index>` or `shadow`. */
  readonly layer: string;
  /** The layer's own movement, which `matrix` includes. The shapes of a layer share this object. */
  readonly layerMatrix: Matrix;
}

const SHADOW = /* @__PURE__ */ ellipse(0, 0, 34, 3.6);
const CENTRE = { x: 50, y: 50 };
/** The height at which the shadow has faded away, in art units. */
const SHADOW_REACH = 120;
const PROP_POP_MS = 200;

/** Where each joint is, in art units: after its parents, the facing, the body's turn and the sink. */
function jointMatrices(frame: Frame, whole: Matrix): Map<string | undefined, Matrix> {
  const matrices = new Map<string | undefined, Matrix>();
  for (const { id, parent, pivot } of frame.character.joints) {
    const outer = matrices.get(parent) ?? whole;
    const moved = frame.joints[id];
    matrices.set(
      id,
      moved ? multiply(outer, place(moved.x, moved.y, moved.scaleX, moved.scaleY, moved.rotation, pivot)) : outer,
    );
  }
  return matrices;
}

/**
 * A frame as a flat list of shapes, back to front, in art units: the pet's box is 100 × 100 and it stands on y = 100.
 * While `frame.sink` is above 0, clip the drawing at y = 100.
 */
export function toShapes(frame: Frame): Shape[] {
  const { character, altitude } = frame;
  const shapes: Shape[] = [];
  const palette = { ...BASE_PALETTE, ...character.palette, ...frame.colors };
  const paint = (name?: string) => (name ? { name, color: palette[name] ?? 'none' } : null);
  const add = (layer: string, layerMatrix: Matrix, key: string, ink: Ink, matrix = layerMatrix, opacity = 1) =>
    shapes.push({
      key,
      path: ink.path,
      matrix,
      fill: paint(ink.fill),
      stroke: paint(ink.stroke),
      strokeWidth: ink.stroke ? (ink.strokeWidth ?? 1) : 0,
      opacity: (ink.opacity ?? 1) * opacity,
      layer,
      layerMatrix,
    });

  const whole = place(0, frame.sink, frame.facing === 'left' ? -1 : 1, 1, frame.rotation, CENTRE);
  const matrices = jointMatrices(frame, whole);
  const matrixOf = (joint: string) => matrices.get(joint) ?? whole;
  const penOn =
    (joint: string, prefix: string): Pen =>
    (key, local, inks) => {
      const matrix = multiply(matrixOf(joint), local);
      inks.forEach((ink, i) => {
        if (ink) add(`joint:${joint}`, matrixOf(joint), `${prefix}:${key}:${i}`, ink, matrix);
      });
    };
  const addParts = (overFace: boolean) => {
    for (const part of character.parts) {
      if (!!part.overFace === overFace)
        add(`joint:${part.joint}`, matrixOf(part.joint), `part:${part.id}`, { ...part, path: swingPath(frame, part) });
    }
  };

  const root = character.joints[0]?.id ?? '';
  if (altitude !== null && !frame.sink) {
    const { y = 0, scaleX = 1, rotation = 0 } = frame.joints[root] ?? {};
    // Measured at the body's middle, which stays put while the feet swing round in a spin.
    const risen = MIDDLE * (scaleX * Math.cos(rotation * RADIANS) - 1) - y;
    const below = (altitude * 100) / frame.size;
    const near = clamp(1 - (below + risen) / SHADOW_REACH, 0, 1);
    if (near)
      add('shadow', place(50, 99.5 + below, scaleX * (0.4 + 0.6 * near)), 'shadow', {
        path: SHADOW,
        fill: 'shadow',
        opacity: 0.18 * near,
      });
  }

  const { prop } = POSE_TABLE[frame.pose];
  const propScale = frame.reducedMotion ? 1 : smooth(frame.poseTime / PROP_POP_MS);
  addParts(false);
  drawFace(penOn(character.face.joint, 'face'), frame, propScale);
  addParts(true);
  if (prop && !PROPS[prop].worn) penOn(root, 'prop')(prop, place(50, 100, propScale), PROPS[prop].inks);

  for (const { kind, marks } of frame.fx) {
    marks.forEach(({ glyph, x, y, scaleX, scaleY, rotation, opacity }, index) => {
      const layer = `fx:${kind}:${index}`;
      const matrix = place(x, y, scaleX, scaleY, rotation);
      for (const [i, ink] of GLYPHS[glyph].entries()) add(layer, matrix, `${layer}:${i}`, ink, matrix, opacity);
    });
  }
  return shapes;
}
