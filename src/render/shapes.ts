import { BASE_PALETTE } from '../engine/characters/base-palette';
import { ellipse } from '../engine/characters/draw';
import { clamp, smooth } from '../engine/math';
import { POSE_TABLE } from '../engine/poses';
import type { Ink } from '../ports/character';
import type { Frame } from '../ports/frame';
import { drawFace, type Pen } from './face';
import { GLYPHS, PROPS } from './glyphs';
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

const SHADOW = /* @__PURE__ */ ellipse(0, 0, 34, 3.5);
const CENTRE = { x: 50, y: 50 };
/** The height at which the shadow has faded away, in art units. */
const SHADOW_REACH = 120;
const BODY_MIDDLE = 60;
const PROP_POP_MS = 200;

/**
 * A frame as a flat list of shapes, back to front, in art units: the pet's box is 100 × 100 and it stands on y = 100.
 * While `frame.sink` is above 0, clip the drawing at y = 100.
 */
export function toShapes(frame: Frame): Shape[] {
  const { character, altitude, joints } = frame;
  const shapes: Shape[] = [];
  const palette = { ...BASE_PALETTE, ...character.palette, ...frame.colors };
  const paint = (name?: string) => (name ? { name, color: palette[name] ?? 'none' } : null);
  const add = (layer: string, layerMatrix: Matrix, key: string, ink: Ink, matrix = layerMatrix) => {
    const { path, fill, stroke, strokeWidth = stroke ? 1 : 0, opacity = 1 } = ink;
    shapes.push({
      key,
      path,
      matrix,
      fill: paint(fill),
      stroke: paint(stroke),
      strokeWidth,
      opacity,
      layer,
      layerMatrix,
    });
  };

  const whole = place(0, frame.sink, frame.facing === 'left' ? -1 : 1, 1, frame.rotation, CENTRE);
  const matrices = new Map<string | undefined, Matrix>();
  const matrixOf = (joint?: string) => matrices.get(joint) ?? whole;
  for (const { id, parent, pivot } of character.joints) {
    const { x = 0, y = 0, scaleX, scaleY, rotation } = joints[id] ?? {};
    matrices.set(id, multiply(matrixOf(parent), place(x, y, scaleX, scaleY, rotation, pivot)));
  }
  const penOn =
    (joint: string, prefix: string): Pen =>
    (key, local, inks) =>
      inks.forEach((ink, i) => {
        if (ink) add(`joint:${joint}`, matrixOf(joint), `${prefix}:${key}:${i}`, ink, multiply(matrixOf(joint), local));
      });
  const addParts = (overFace: boolean) => {
    for (const part of character.parts.filter((part) => !!part.overFace === overFace)) {
      add(`joint:${part.joint}`, matrixOf(part.joint), `part:${part.id}`, { ...part, path: swingPath(frame, part) });
    }
  };

  const root = character.joints[0]?.id ?? '';
  if (altitude !== null && !frame.sink) {
    // Measured at the body's middle, which stays put while the feet swing round in a spin.
    const [a, b, , d, , f] = matrixOf(root);
    const below = (altitude * 100) / frame.size;
    const near = clamp(1 - (below + BODY_MIDDLE - (50 * b + BODY_MIDDLE * d + f)) / SHADOW_REACH, 0, 1);
    const matrix = place(50, 100 + below, Math.hypot(a, b) * (0.4 + 0.6 * near));
    if (near) add('shadow', matrix, 'shadow', { path: SHADOW, fill: 'shadow', opacity: 0.2 * near });
  }

  const { prop } = POSE_TABLE[frame.pose];
  const propScale = frame.reducedMotion ? 1 : smooth(frame.poseTime / PROP_POP_MS);
  addParts(false);
  drawFace(penOn(character.face.joint, 'face'), frame);
  addParts(true);
  if (prop) penOn(root, 'prop')(prop, place(50, 100, propScale), PROPS[prop] ?? []);

  for (const { kind, marks } of frame.fx) {
    marks.forEach(({ glyph, x, y, scaleX, scaleY, rotation, opacity }, index) => {
      const layer = `fx:${kind}:${index}`;
      const matrix = place(x, y, scaleX, scaleY, rotation);
      for (const [i, ink] of GLYPHS[glyph].entries()) add(layer, matrix, `${layer}:${i}`, { ...ink, opacity });
    });
  }
  return shapes;
}
