import type { Rect } from '../../../ports/geometry';
import { type Matrix, multiply } from '../../../render/matrix';
import type { SvgPainter } from '../../pictures/resvg';
import { PET_BOX, padded, scaled } from '../boxes';
import { fitted, UNSEEN_ALPHA } from '../drawing';
import { documentOf, drawArea, withResvg } from '../easel';
import { refuse } from '../limits';
import { paintedBox } from '../pixels';
import { dropOutside, keepLineWidths, textOf, trimFilters, turnShadows } from './mend';
import { childrenOf, type Element, markupOfElement, parseXml } from './xml';

/** In pixels. The drawing is measured to one of them. */
const MEASURING_SIDE = 300;

export const refuseEmpty = (): never => refuse('the SVG draws nothing within its page');

/** The box of all that is painted within an area. */
function measure(painter: SvgPainter, defs: Element, content: Element, area: Rect): Rect {
  const side = Math.max(area.width, area.height);
  // The margin is for a shape that is out of view, but whose shadow or blur is not.
  dropOutside(content, padded(area, side / 4));
  trimFilters(defs, content, area);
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
export function placeInBox(normal: string, flip: boolean, painter: SvgPainter, into?: Rect) {
  const size = (name: string) => Number(new RegExp(` ${name}="([^"]+)"`).exec(normal)?.[1]);
  const shrink = 100 / Math.max(size('width'), size('height'));
  // Nested in another SVG and normalised again, the file's viewBox becomes a transform, and its page a clip.
  const nested = documentOf(`<g transform="scale(${shrink})">${normal}</g>`, PET_BOX);
  const [defs, ...drawn] = childrenOf(parseXml(withResvg(() => painter.normalize(nested))));
  if (!defs?.ownerDocument || !drawn.length) return refuseEmpty();
  const content = defs.ownerDocument.createElementNS(defs.namespaceURI, 'g');
  defs.parentNode?.appendChild(content);
  for (const element of drawn) content.appendChild(element);

  keepLineWidths(content, shrink);
  turnShadows(defs, content);

  const rough = measure(painter, defs, content, PET_BOX);
  // Measured again from closer, because a drawing may take only a corner of its page.
  const isSmall = Math.max(rough.width, rough.height) < 70;
  const area = isSmall ? measure(painter, defs, content, padded(rough, 100 / MEASURING_SIDE)) : rough;
  dropOutside(content, padded(area, Math.max(area.width, area.height) / 4));
  trimFilters(defs, content, area);
  const box = into ?? fitted(area);
  const scale = box.width / area.width;
  const fit: Matrix = [scale, 0, 0, scale, box.x - area.x * scale, box.y - area.y * scale];
  const mirror: Matrix = [-1, 0, 0, 1, 2 * box.x + box.width, 0];
  if (flip) turnShadows(defs, content, mirror);
  content.setAttribute('transform', textOf(flip ? multiply(mirror, fit) : fit));
  const page = { x: 0, y: 0, width: size('width'), height: size('height') };
  return { defs, content, box, painted: scaled(area, 1 / shrink), page };
}
