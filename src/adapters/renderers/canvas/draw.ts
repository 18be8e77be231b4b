import { check } from '../../../check';
import type { Frame } from '../../../ports/frame';
import { type Shape, toShapes } from '../../../render/shapes';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A parsed path, and the middle and half sides of a box that holds it. */
interface Outline {
  readonly path: Path2D;
  readonly box: readonly [x: number, y: number, halfWidth: number, halfHeight: number];
}

/** Swinging parts and talking mouths make new paths without end, so the cache is emptied at this size. */
const MOST_OUTLINES = 2000;
const outlines = /* @__PURE__ */ new Map<string, Outline>();

/** Shared by all pets, since most of them have the same parts. */
export function outlineOf(data: string): Outline {
  let outline = outlines.get(data);
  if (outline) return outline;
  const numbers = data.match(/-?[\d.]+/g)?.map(Number) ?? [];
  const span = (axis: number) => {
    const values = numbers.filter((_, i) => i % 2 === axis);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, (high - low) / 2] as const;
  };
  const [[x, halfWidth], [y, halfHeight]] = [span(0), span(1)];
  outline = { path: new Path2D(data), box: [x, y, halfWidth, halfHeight] };
  if (outlines.size >= MOST_OUTLINES) outlines.clear();
  outlines.set(data, outline);
  return outline;
}

export function drawShapes(context: Context, shapes: readonly Shape[], sunk: boolean): void {
  const base = context.getTransform();
  const alpha = context.globalAlpha;
  context.save();
  context.lineCap = 'round';
  context.lineJoin = 'round';
  if (sunk) context.clip(outlineOf('M-999 -999L999 -999L999 100L-999 100Z').path);
  for (const { path: data, matrix, fill, stroke, strokeWidth, opacity } of shapes) {
    if (opacity <= 0) continue;
    const { path } = outlineOf(data);
    context.setTransform(base.a, base.b, base.c, base.d, base.e, base.f);
    context.transform(...matrix);
    context.globalAlpha = alpha * opacity;
    // A canvas ignores a colour that it does not know, and would paint with the one before.
    if (fill) {
      context.fillStyle = '#0000';
      context.fillStyle = fill.color;
      context.fill(path);
    }
    if (stroke && strokeWidth) {
      context.strokeStyle = '#0000';
      context.strokeStyle = stroke.color;
      context.lineWidth = strokeWidth;
      context.stroke(path);
    }
  }
  context.restore();
}

/** Draws a frame into a scene of your own: its box is 100 × 100 at the context's origin. It clears nothing. */
export function drawFrame(context: Context, frame: Frame): void {
  check(typeof context?.getTransform === 'function', 'context', 'a 2D canvas context', context);
  check(frame?.character && frame.face, 'frame', 'a Frame, as from pet.getFrame()', frame);
  drawShapes(context, toShapes(frame), frame.sink > 0);
}
