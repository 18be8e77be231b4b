import { check } from '../../../check';
import type { Gradient } from '../../../ports/character';
import type { Frame } from '../../../ports/frame';
import { invert } from '../../../render/matrix';
import { type Paint, type Shape, toShapes } from '../../../render/shapes';
import { drawBentImage } from './bent-image';
import { bitmapOf } from './images';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A parsed path, and the middle and half sides of a box that holds it. */
interface Outline {
  readonly path: Path2D;
  readonly box: readonly [x: number, y: number, halfWidth: number, halfHeight: number];
}

/** Swinging parts and talking mouths make new paths without end, so the cache is emptied at this size. */
const MOST_OUTLINES = 2000;
const outlines = new Map<string, Outline>();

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

function gradientOf(context: Context, { type, from, to, radius = 0, stops }: Gradient): CanvasGradient {
  const gradient =
    type === 'linear'
      ? context.createLinearGradient(from.x, from.y, to.x, to.y)
      : context.createRadialGradient(from.x, from.y, 0, to.x, to.y, radius);
  for (const { offset, color, opacity = 1 } of stops) {
    // The canvas gives an opaque colour back as #rrggbb, to which an alpha can be added. It keeps the last one set
    // when it does not know a colour, where `addColorStop` would throw.
    context.fillStyle = '#0000';
    context.fillStyle = color;
    const known = context.fillStyle as string;
    const alpha = Math.round(opacity * 255).toString(16);
    gradient.addColorStop(offset, known[0] === '#' ? known + alpha.padStart(2, '0') : known);
  }
  return gradient;
}

/** Fills or strokes a path. */
function paint(context: Context, path: Path2D, { color, gradient }: Paint, shape: Shape, isStroke: boolean): void {
  const style = isStroke ? 'strokeStyle' : 'fillStyle';
  // A canvas ignores a colour that it does not know, and would paint with the one before.
  context[style] = '#0000';
  context[style] = gradient ? gradientOf(context, gradient) : color;
  let shown = path;
  let { strokeWidth } = shape;
  const before = gradient?.transform && context.getTransform();
  if (gradient?.transform) {
    // A canvas gradient has no transform of its own, so the path is taken into the gradient's units.
    const [a, b, c, d, e, f] = invert(gradient.transform);
    shown = new Path2D();
    shown.addPath(path, { a, b, c, d, e, f });
    strokeWidth *= Math.sqrt(Math.abs(a * d - b * c));
    context.transform(...gradient.transform);
  }
  if (isStroke) {
    context.lineWidth = strokeWidth;
    context.lineCap = shape.lineCap ?? 'round';
    context.lineJoin = shape.lineJoin ?? 'round';
    context.stroke(shown);
  } else context.fill(shown, shape.fillRule);
  if (before) context.setTransform(before);
}

export function drawShapes(context: Context, shapes: readonly Shape[], sunk: boolean): void {
  const base = context.getTransform();
  const alpha = context.globalAlpha;
  context.save();
  context.miterLimit = 4;
  context.imageSmoothingQuality = 'high';
  if (sunk) context.clip(outlineOf('M-999 -999L999 -999L999 100L-999 100Z').path);
  for (const shape of shapes) {
    const { matrix, fill, stroke, strokeWidth, opacity, clips, image, mesh } = shape;
    if (opacity <= 0) continue;
    const { path } = outlineOf(shape.path);
    context.setTransform(base.a, base.b, base.c, base.d, base.e, base.f);
    context.transform(...matrix);
    context.globalAlpha = alpha * opacity;
    if (clips) context.save();
    for (const clip of clips ?? []) context.clip(outlineOf(clip.path).path, clip.fillRule);
    const bitmap = image && bitmapOf(image);
    if (bitmap && mesh) drawBentImage(context, bitmap, image, mesh);
    else if (bitmap) context.drawImage(bitmap, image.x, image.y, image.width, image.height);
    else {
      if (fill) paint(context, path, fill, shape, false);
      if (stroke && strokeWidth) paint(context, path, stroke, shape, true);
    }
    if (clips) context.restore();
  }
  context.restore();
}

/** Draws a frame into a scene of your own: its box is 100 × 100 at the context's origin. It clears nothing. */
export function drawFrame(context: Context, frame: Frame): void {
  check(typeof context?.getTransform === 'function', 'context', 'a 2D canvas context', context);
  check(frame?.character && frame.face, 'frame', 'a Frame, as from pet.getFrame()', frame);
  drawShapes(context, toShapes(frame), frame.sink > 0);
}
