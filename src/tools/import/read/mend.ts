import { memo } from '../../../engine/memo';
import { pathBounds } from '../../../engine/path';
import type { Rect } from '../../../ports/geometry';
import { apply, areaOf, IDENTITY, invert, type Matrix, multiply, place } from '../../../render/matrix';
import { middleOf, overlaps, padded, unionOf } from '../boxes';
import { NON_SCALING } from './styles';
import { definitionOf, matrixOf, numberOf } from './vector-ink';
import { childrenOf, descendantsOf, type Element } from './xml';

// These change an SVG in resvg's normal form, where resvg would otherwise draw it differently from a browser.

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
    const dashes = shape.getAttribute('stroke-dasharray');
    if (dashes)
      shape.setAttribute(
        'stroke-dasharray',
        dashes.replace(/[\d.]+/g, (length) => `${factor * +length}`),
      );
  }
}

function cornersAround({ x, y, width, height }: Rect, matrix: Matrix): Rect {
  const corners = [x, x + width].flatMap((across) =>
    [y, y + height].map((down) => apply(matrix, { x: across, y: down })),
  );
  return unionOf(corners.map((corner) => ({ ...corner, width: 0, height: 0 })));
}

/** The box of what an element draws, without its lines, in the units of its content. */
function boundsOf(element: Element): Rect {
  if (element.localName === 'path') return pathBounds(element.getAttribute('d') ?? '');
  if (element.localName === 'g')
    return unionOf(childrenOf(element).map((child) => cornersAround(boundsOf(child), matrixOf(child))));
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => numberOf(element, name));
  return { x, y, width, height } as Rect;
}

/**
 * resvg loses a shape, or crashes, when the region of its filter is several times as large as the canvas. So each
 * group that has such a filter is given a copy whose region ends near the area that is drawn.
 */
export function trimFilters(defs: Element, content: Element, area: Rect): void {
  const definitions = new Map(childrenOf(defs).map((element) => [element.getAttribute('id') ?? '', element]));
  const side = Math.max(area.width, area.height);
  const canvas = padded({ ...middleOf(area), width: 0, height: 0 }, 0.8 * side);
  for (const group of descendantsOf(content)) {
    const filter = definitionOf(group, 'filter', definitions);
    if (!filter || !childrenOf(group).length) continue;
    const units =
      filter.getAttribute('filterUnits') === 'userSpaceOnUse' ? { x: 0, y: 0, width: 1, height: 1 } : boundsOf(group);
    const near = cornersAround(canvas, invert(matrixAt(group)));
    const copy = filter.cloneNode(true) as Element;
    let isTrimmed = false;
    for (const [start, length] of [
      ['x', 'width'],
      ['y', 'height'],
    ] as const) {
      const from = units[start] + numberOf(filter, start) * units[length];
      const to = from + numberOf(filter, length) * units[length];
      const [low, high] = [Math.max(from, near[start]), Math.min(to, near[start] + near[length])];
      isTrimmed ||= low > from || high < to;
      copy.setAttribute(start, `${low}`);
      copy.setAttribute(length, `${Math.max(0, high - low)}`);
    }
    if (!isTrimmed) continue;
    const id = `${filter.getAttribute('id')}-trimmed${defs.childNodes.length}`;
    copy.setAttribute('id', id);
    copy.setAttribute('filterUnits', 'userSpaceOnUse');
    defs.appendChild(copy);
    group.setAttribute(
      'filter',
      (group.getAttribute('filter') ?? '').replace(/#[^)]+/, () => `#${id}`),
    );
  }
}
