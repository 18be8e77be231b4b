import type { Ink } from '../../../ports/character';
import type { Frame } from '../../../ports/frame';
import { round } from '../../../render/matrix';
import { paintingOf, themed } from '../../../render/paint';
import { create, type Tracked, write } from './elements';

/** The element that shows one leaf of the scene. The caller sets its `transform`. */
export const createLeaf = (_ink: Ink): Tracked => create('path');

/** Gives a leaf's element its shape and its paint. */
export function paintLeaf(leaf: Tracked, ink: Ink, frame: Frame): void {
  const { fill, stroke, strokeWidth } = paintingOf(ink, frame);
  write(leaf, {
    d: ink.path,
    fill: themed(fill),
    stroke: themed(stroke),
    'stroke-width': round(strokeWidth),
    opacity: round(ink.opacity ?? 1),
  });
}
