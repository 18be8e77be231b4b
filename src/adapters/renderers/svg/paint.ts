import type { Ink } from '../../../ports/character';
import type { Frame } from '../../../ports/frame';
import { round } from '../../../render/matrix';
import { paintingOf, themed } from '../../../render/paint';
import { imageAttributes, richPaintOf, type SvgNode } from '../../../render/svg-paint';
import { create, type Tracked, write } from './elements';

/** A leaf with a gradient or a clip is a group, which holds those and then the shape. */
interface LeafElement extends Tracked {
  shape?: Tracked;
  id?: string;
}

function setAttributes(element: SVGElement, attributes: SvgNode[1]): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, `${value}`);
  }
}

function elementOf([tag, attributes, children = []]: SvgNode): SVGElement {
  const { element } = create(tag);
  // A style on a gradient or a clip would move its origin.
  element.removeAttribute('style');
  setAttributes(element, attributes);
  element.append(...children.map(elementOf));
  return element;
}

function createShape({ image }: Ink): Tracked {
  const shape = create(image ? 'image' : 'path');
  if (image) setAttributes(shape.element, imageAttributes(image));
  return shape;
}

/** The element that shows one leaf of the scene. The caller sets its `transform`. */
export const createLeaf = (ink: Ink): LeafElement =>
  ink.fillGradient || ink.strokeGradient || ink.clips
    ? // Random, because a page may hold several copies of this library, and a hidden pet's gradients paint nothing.
      { ...create('g'), id: `statepet-${Math.random().toString(36).slice(2)}` }
    : createShape(ink);

/** Gives a leaf's element its shape and its paint. */
export function paintLeaf(leaf: LeafElement, ink: Ink, frame: Frame): void {
  const painting = paintingOf(ink, frame);
  const { fill, stroke, strokeWidth } = painting;
  const [definitions, rich] = richPaintOf(painting, leaf.id ?? '');
  if (leaf.id && !leaf.shape) {
    leaf.shape = createShape(ink);
    leaf.element.append(...definitions.map(elementOf), leaf.shape.element);
  }
  write(leaf.shape ?? leaf, {
    d: ink.path,
    fill: themed(fill),
    stroke: themed(stroke),
    'stroke-width': round(strokeWidth),
    opacity: round(ink.opacity ?? 1),
    // `write` passes over an undefined value, as it equals what was last written.
    ...(rich as Tracked['written']),
  });
}
