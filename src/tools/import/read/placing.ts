import { memo } from '../../../engine/memo';
import type { Rect } from '../../../ports/geometry';
import { IDENTITY, type Matrix, multiply } from '../../../render/matrix';
import type { SvgPainter } from '../../pictures/resvg';
import { overlaps, PET_BOX, padded } from '../boxes';
import { fitted, UNSEEN_ALPHA } from '../drawing';
import { documentOf, drawArea, withResvg } from '../easel';
import { refuse } from '../limits';
import { paintedBox } from '../pixels';
import { matrixOf, numberOf } from './vector-ink';
import { childrenOf, type Element, markupOfElement, parseXml } from './xml';

/** In pixels. The drawing is measured to one of them. */
const MEASURING_SIDE = 300;

export const refuseEmpty = (): never => refuse('the SVG draws nothing within its page');

function cornersOf(shape: Element): number[] {
  if (shape.localName === 'path')
    return (
      shape
        .getAttribute('d')
        ?.match(/-?[\d.]+/g)
        ?.map(Number) ?? []
    );
  const [x, y] = [numberOf(shape, 'x'), numberOf(shape, 'y')];
  const [right, bottom] = [x + numberOf(shape, 'width'), y + numberOf(shape, 'height')];
  return [x, y, right, y, right, bottom, x, bottom];
}

const matrixAt: (element: Element) => Matrix = memo((element: Element) =>
  element.localName === 'svg' ? IDENTITY : multiply(matrixAt(element.parentNode as Element), matrixOf(element)),
);

/** A box that holds a shape's control points and its stroke. */
const roughBoxOf = memo((shape: Element): Rect => {
  const [a, b, c, d, e, f] = matrixAt(shape);
  const numbers = cornersOf(shape);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < numbers.length; i += 2) {
    const [x, y] = [numbers[i] as number, numbers[i + 1] as number];
    left = Math.min(left, a * x + c * y + e);
    right = Math.max(right, a * x + c * y + e);
    top = Math.min(top, b * x + d * y + f);
    bottom = Math.max(bottom, b * x + d * y + f);
  }
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  return padded(box, (numberOf(shape, 'stroke-width', 1) * Math.hypot(a, b, c, d)) / 2);
});

/** Artists leave sketches and swatches beside the page, and resvg crashes on an effect that is far outside its canvas. */
function dropOutside(group: Element, area: Rect): void {
  for (const child of childrenOf(group)) {
    if (child.localName === 'g') dropOutside(child, area);
    const isKept = child.localName === 'g' ? childrenOf(child).length : overlaps(area, roughBoxOf(child));
    if (!isKept) group.removeChild(child);
  }
}

/** The box of all that is painted within an area. */
function measure(painter: SvgPainter, defs: Element, content: Element, area: Rect): Rect {
  const side = Math.max(area.width, area.height);
  // The margin is for a shape that is out of view, but whose shadow or blur is not.
  dropOutside(content, padded(area, side / 4));
  // Drawn in a box of 100, since resvg rounds a document's size to whole units.
  const zoomed = `<g transform="scale(${100 / side}) translate(${-area.x} ${-area.y})">${markupOfElement(content)}</g>`;
  const pixels = drawArea(painter, markupOfElement(defs) + zoomed, PET_BOX, MEASURING_SIDE / 100);
  const unit = side / MEASURING_SIDE;
  const { x, y, width, height } = paintedBox(pixels, UNSEEN_ALPHA) ?? refuseEmpty();
  return { x: area.x + x * unit, y: area.y + y * unit, width: width * unit, height: height * unit };
}

/**
 * Takes an SVG in resvg's normal form, and fits what it paints to the pet's box. The result is its definitions and one
 * group in art units, mirrored if `flip` is set.
 */
export function placeInBox(normal: string, flip: boolean, painter: SvgPainter) {
  const size = (name: string) => Number(new RegExp(` ${name}="([^"]+)"`).exec(normal)?.[1]);
  const shrink = 100 / Math.max(size('width'), size('height'));
  // Nested in another SVG and normalised again, the file's viewBox becomes a transform, and its page a clip.
  const nested = documentOf(`<g transform="scale(${shrink})">${normal}</g>`, PET_BOX);
  const [defs, ...drawn] = childrenOf(parseXml(withResvg(() => painter.normalize(nested))));
  if (!defs?.ownerDocument || !drawn.length) return refuseEmpty();
  const content = defs.ownerDocument.createElementNS(defs.namespaceURI, 'g');
  defs.parentNode?.appendChild(content);
  for (const element of drawn) content.appendChild(element);

  const rough = measure(painter, defs, content, PET_BOX);
  // Measured again from closer, because a drawing may take only a corner of its page.
  const isSmall = Math.max(rough.width, rough.height) < 70;
  const area = isSmall ? measure(painter, defs, content, padded(rough, 100 / MEASURING_SIDE)) : rough;
  dropOutside(content, padded(area, Math.max(area.width, area.height) / 4));
  const box = fitted(area);
  const scale = box.width / area.width;
  const fit: Matrix = [scale, 0, 0, scale, box.x - area.x * scale, box.y - area.y * scale];
  const matrix = flip ? multiply([-1, 0, 0, 1, 100, 0], fit) : fit;
  content.setAttribute('transform', `matrix(${matrix.map((value) => value.toFixed(8)).join(' ')})`);
  return { defs, content, box };
}
