import type { Ink } from '../../../ports/character';
import type { Frame } from '../../../ports/frame';
import { round } from '../../../render/matrix';
import { paintingOf, themed } from '../../../render/paint';
import { imageAttributes, richPaintOf, type SvgNode } from '../../../render/svg-paint';
import { create, type Tracked, write } from './elements';

/** A leaf with a gradient, a clip or an image is a group, which holds those and then the shape. */
interface LeafElement extends Tracked {
  shape?: Tracked;
  id?: string;
}

function elementOf([tag, attributes, children = []]: SvgNode): SVGElement {
  const { element } = create(tag);
  // A style on a gradient or a clip would move its origin.
  element.removeAttribute('style');
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, `${value}`);
  }
  element.append(...children.map(elementOf));
  return element;
}

/** The element that shows one leaf of the scene. The caller sets its `transform`. */
export const createLeaf = ({ fillGradient, strokeGradient, clips, image }: Ink): LeafElement =>
  fillGradient || strokeGradient || clips || image
    ? // Random, because a page may hold several copies of this library, and a hidden pet's gradients paint nothing.
      { ...create('g'), id: `statepet-${Math.random().toString(36).slice(2)}` }
    : create('path');

/** Gives a leaf's element its shape and its paint. */
export function paintLeaf(leaf: LeafElement, ink: Ink, frame: Frame): void {
  const painting = paintingOf(ink, frame);
  const { fill, stroke, strokeWidth, image } = painting;
  const [definitions, rich] = richPaintOf(painting, leaf.id ?? '');
  if (leaf.id && !leaf.shape) {
    leaf.shape = image ? { element: elementOf(['image', imageAttributes(image)]), written: {} } : create('path');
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
