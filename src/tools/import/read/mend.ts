import { memo } from '../../../engine/memo';
import { pathBounds } from '../../../engine/path';
import { intersection } from '../../../engine/rects';
import type { Rect } from '../../../ports/geometry';
import { apply, areaOf, IDENTITY, invert, type Matrix, multiply, place } from '../../../render/matrix';
import type { SvgPainter } from '../../pictures/resvg';
import { holds, middleOf, overlaps, PET_BOX, padded, unionOf } from '../boxes';
import { documentOf, withResvg } from '../easel';
import { definitionsIn, matrixOf, numberOf } from './vector-ink';
import { childrenOf, descendantsOf, type Element, markupOfElement, parseXml } from './xml';

// These change an SVG in resvg's normal form, where resvg would otherwise draw it differently from a browser.

/** resvg drops `vector-effect`. A line that has it is marked with this mitre limit, which resvg passes on. */
export const NON_SCALING = '4.03125';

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

export const textOf = (matrix: Matrix) => `matrix(${matrix.map((value) => value.toFixed(8)).join(' ')})`;

const matrixAt = (element: Element): Matrix =>
  element.localName === 'svg' ? IDENTITY : multiply(matrixAt(element.parentNode as Element), matrixOf(element));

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
export function dropOutside(group: Element, area: Rect): void {
  for (const child of childrenOf(group)) {
    if (child.localName === 'g') dropOutside(child, area);
    const isKept = child.localName === 'g' ? childrenOf(child).length : overlaps(area, roughBoxOf(child));
    if (!isKept) group.removeChild(child);
  }
}

/** Gives each line that must not scale the width that it has on the page. `unit` is one of the page's pixels. */
export function keepLineWidths(content: Element, unit: number): void {
  for (const shape of descendantsOf(content)) {
    if (shape.getAttribute('stroke-miterlimit') !== NON_SCALING) continue;
    let matrix = matrixAt(shape);
    const hasServer = /url/.test(`${shape.getAttribute('fill')}${shape.getAttribute('stroke')}`);
    if (!hasServer) {
      // Its points take the stretch in its place, so that the line is equally wide all round.
      const scale = Math.sqrt(Math.abs(areaOf(matrix))) || 1;
      const stretch = multiply(place(0, 0, 1 / scale), matrix);
      const path = (shape.getAttribute('d') ?? '').replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => {
        const point = apply(stretch, { x: +x, y: +y });
        return `${point.x.toFixed(6)} ${point.y.toFixed(6)}`;
      });
      shape.setAttribute('d', path);
      shape.setAttribute('transform', textOf(multiply(matrixOf(shape), invert(stretch))));
      matrix = place(0, 0, scale);
    }
    const factor = unit / Math.sqrt(Math.abs(areaOf(matrix)) || 1);
    shape.setAttribute('stroke-width', `${factor * numberOf(shape, 'stroke-width', 1)}`);
    for (const name of ['stroke-dasharray', 'stroke-dashoffset']) {
      const lengths = shape.getAttribute(name)?.replace(/[\d.]+/g, (length) => `${factor * +length}`);
      if (lengths) shape.setAttribute(name, lengths);
    }
  }
}

function cornersAround({ x, y, width, height }: Rect, matrix: Matrix): Rect {
  const corners = [x, x + width].flatMap((across) =>
    [y, y + height].map((down) => apply(matrix, { x: across, y: down })),
  );
  return unionOf(corners.map((corner) => ({ ...corner, width: 0, height: 0 })));
}

const boundsOfPath = memo((path: Element) => pathBounds(path.getAttribute('d') ?? ''));

/** The box of what an element draws, without its lines, in the units of its content. */
function boundsOf(element: Element): Rect {
  if (element.localName === 'path') return boundsOfPath(element);
  if (element.localName === 'g')
    return unionOf(childrenOf(element).map((child) => cornersAround(boundsOf(child), matrixOf(child))));
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => numberOf(element, name));
  return { x, y, width, height } as Rect;
}

/** The same box for an element of the file itself. */
export function boundsOfSource(element: Element, painter: SvgPainter): Rect {
  const copy = element.cloneNode(true) as Element;
  copy.removeAttribute('transform');
  const markup = documentOf(`<g stroke="#000">${markupOfElement(copy)}</g>`, PET_BOX);
  const [, ...drawn] = childrenOf(parseXml(withResvg(() => painter.normalize(markup))));
  return unionOf(drawn.map((child) => cornersAround(boundsOf(child), matrixOf(child))));
}

/** The room that resvg takes for a box in a group: each group around it takes an upright box of its own. */
const layerAround = (box: Rect, group: Element): Rect =>
  group.localName === 'svg' ? box : layerAround(cornersAround(box, matrixOf(group)), group.parentNode as Element);

/** Gives each group the filter that `change` returns for its own, which is that filter itself or a changed copy. */
function changeFilters(defs: Element, content: Element, change: (filter: Element, group: Element) => Element): void {
  const definitions = definitionsIn(defs);
  for (const group of descendantsOf(content)) {
    const filters = childrenOf(group).length && group.getAttribute('filter');
    if (!filters) continue;
    const changedId = (id: string) => {
      const filter = definitions.get(id);
      const changed = filter && change(filter, group);
      if (!changed || changed === filter) return id;
      const newId = `${id}-copy${defs.childNodes.length}`;
      changed.setAttribute('id', newId);
      defs.appendChild(changed);
      return newId;
    };
    group.setAttribute('filter', filters.replace(/(?<=#)[^)]+/g, changedId));
  }
}

/**
 * resvg scales a shadow's offset with its group, but does not turn or mirror it. This does that beforehand, by the
 * group's own transform unless `matrix` is given.
 */
export function turnShadows(defs: Element, content: Element, matrix?: Matrix): void {
  changeFilters(defs, content, (filter, group) => {
    const [a, b, c, d] = matrix ?? matrixAt(group);
    if ((a > 0 && d > 0 && !b && !c) || filter.hasAttribute('primitiveUnits')) return filter;
    const copy = filter.cloneNode(true) as Element;
    for (const step of childrenOf(copy).filter((child) => child.hasAttribute('dx'))) {
      const [dx, dy] = [numberOf(step, 'dx'), numberOf(step, 'dy')];
      step.setAttribute('dx', `${(a * dx + c * dy) / Math.hypot(a, c)}`);
      step.setAttribute('dy', `${(b * dx + d * dy) / Math.hypot(b, d)}`);
    }
    return copy;
  });
}

/** How far from the middle of what is drawn a filter is of use, and how far resvg can follow it, in sides of that area. */
const FILTER_REACH = { useful: 0.8, safe: 0.98 };

/**
 * resvg loses a shape, or crashes, when the region of its filter is several times as large as the canvas. So each
 * group that has such a filter is given a copy whose region ends near the area that is drawn.
 */
export function trimFilters(defs: Element, content: Element, area: Rect): void {
  const around = (sides: number) =>
    padded({ ...middleOf(area), width: 0, height: 0 }, sides * Math.max(area.width, area.height));

  changeFilters(defs, content, (filter, group) => {
    const isRelative = filter.getAttribute('filterUnits') !== 'userSpaceOnUse';
    const units = isRelative ? boundsOf(group) : { x: 0, y: 0, width: 1, height: 1 };
    const whole = {
      x: units.x + numberOf(filter, 'x') * units.width,
      y: units.y + numberOf(filter, 'y') * units.height,
      width: numberOf(filter, 'width') * units.width,
      height: numberOf(filter, 'height') * units.height,
    };
    let limit = cornersAround(around(FILTER_REACH.useful), invert(matrixAt(group)));
    // The box around a turned or sheared region is larger again, so that region is drawn in toward its shapes.
    const isSafe = () => holds(around(FILTER_REACH.safe), layerAround(intersection(whole, limit), group));
    for (let margin = Math.max(limit.width, limit.height), tries = 12; tries-- && !isSafe(); margin *= 0.7)
      limit = intersection(limit, padded(boundsOf(group), margin));
    if (holds(limit, whole)) return filter;
    const copy = filter.cloneNode(true) as Element;
    for (const [name, value] of Object.entries(intersection(whole, limit))) copy.setAttribute(name, `${value}`);
    copy.setAttribute('filterUnits', 'userSpaceOnUse');
    return copy;
  });
}
