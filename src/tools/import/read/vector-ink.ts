import { distance } from '../../../engine/math';
import { flattenPath, mapPath, pathBounds } from '../../../engine/path';
import { LIMITS, MOST_STOPS } from '../../../formats/character/limits';
import { FURTHEST } from '../../../formats/character/readers';
import type { ClipPath, FillRule, Gradient, GradientStop, Ink } from '../../../ports/character';
import type { Point } from '../../../ports/geometry';
import { apply, IDENTITY, type Matrix, multiply } from '../../../render/matrix';
import { anyOverlap, rounded } from '../boxes';
import { hexOf, meanOf, opaque, rgbaOfHex } from '../colors';
import { childrenOf, type Element, idsIn } from './xml';

// These read resvg's normal form, in which every shape is a path of absolute commands, every colour is #rrggbb,
// every transform is a matrix, and nothing is inherited.

/** Thrown for what the character format cannot say. Its message names that thing, as in "a filter". */
export class NoVectorForm extends Error {}

export type Definitions = ReadonlyMap<string, Element>;

export const numberOf = (element: Element, name: string, otherwise = 0): number =>
  Number(element.getAttribute(name) ?? otherwise);

export const matrixOf = (element: Element, name = 'transform'): Matrix =>
  (element
    .getAttribute(name)
    ?.match(/-?[\d.]+/g)
    ?.map(Number) as Matrix | undefined) ?? IDENTITY;

export const definitionsIn = (defs: Element): Definitions =>
  new Map(childrenOf(defs).map((element) => [element.getAttribute('id') ?? '', element]));

export const definitionOf = (element: Element, name: string, definitions: Definitions): Element | undefined =>
  definitions.get(idsIn(element.getAttribute(name) ?? '')[0] ?? '');

/** The most and the least that a transform stretches in any direction. */
function stretchOf([a, b, c, d]: Matrix): [most: number, least: number] {
  const [even, odd] = [Math.hypot(a + d, b - c) / 2, Math.hypot(a - d, b + c) / 2];
  return [even + odd, Math.abs(even - odd)];
}

function pathOf(element: Element, matrix: Matrix): string {
  const path = mapPath(element.getAttribute('d') ?? '', (point) => {
    const moved = apply(matrix, point);
    if (!(Math.max(Math.abs(moved.x), Math.abs(moved.y)) <= FURTHEST)) throw new NoVectorForm('a very large shape');
    return moved;
  }).replace(/ ?([MLQCZ]) ?/g, '$1');
  if (path.length > LIMITS[2].path) throw new NoVectorForm('a very long path');
  return path;
}

const ruleOf = (element: Element, name: string): { fillRule?: FillRule } =>
  element.getAttribute(name) === 'evenodd' ? { fillRule: 'evenodd' } : {};

/** The clips that an element's `clip-path` stands for, where `matrix` takes that element's content to art units. */
export function clipsOf(element: Element, matrix: Matrix, definitions: Definitions): ClipPath[] {
  const clip = definitionOf(element, 'clip-path', definitions);
  if (!clip) return [];
  const shapes = childrenOf(clip);
  const inner = multiply(matrix, matrixOf(clip));
  if (!shapes[0] || clip.hasAttribute('clipPathUnits') || shapes.some(({ localName }) => localName !== 'path')) {
    throw new NoVectorForm('a complex clip');
  }
  const paths = shapes.map((shape) => pathOf(shape, multiply(inner, matrixOf(shape))));
  const path = paths.join('');
  // Shapes that overlap could cancel each other out once they are one path.
  if (path.length > LIMITS[2].path || anyOverlap(paths.map(pathBounds))) throw new NoVectorForm('a complex clip');
  return [...clipsOf(clip, matrix, definitions), { path, ...ruleOf(shapes[0], 'clip-rule') }];
}

function gradientOf(element: Element, shape: Element, matrix: Matrix, opacity: number): Gradient {
  if (element.localName === 'pattern') throw new NoVectorForm('a pattern');
  if (element.hasAttribute('spreadMethod')) throw new NoVectorForm('a repeating gradient');
  const stops = childrenOf(element).map((stop): GradientStop => {
    const alpha = rounded(numberOf(stop, 'stop-opacity', 1) * opacity);
    const offset = Math.round(numberOf(stop, 'offset') * 1e4) / 1e4;
    return { offset, color: stop.getAttribute('stop-color') ?? '#000000', ...(alpha < 1 && { opacity: alpha }) };
  });
  const box = element.hasAttribute('gradientUnits') ? undefined : pathBounds(shape.getAttribute('d') ?? '');
  const units: Matrix = box ? [box.width, 0, 0, box.height, box.x, box.y] : IDENTITY;
  const transform = multiply(multiply(matrix, units), matrixOf(element, 'gradientTransform'));
  const [most, least] = stretchOf(transform);
  // A transform that only turns and scales is applied to the points. Another is kept, without its scale and move.
  const isEven = most - least < 0.001 * most;
  const isRadial = element.localName === 'radialGradient';
  const end = (x: string, y: string) => ({ x: numberOf(element, x), y: numberOf(element, y) });
  const [from, to] = isRadial ? [end('fx', 'fy'), end('cx', 'cy')] : [end('x1', 'y1'), end('x2', 'y2')];
  const origin = apply(transform, to);
  const placed = (point: Point) => {
    const { x, y } = isEven ? apply(transform, point) : { x: (point.x - to.x) * most, y: (point.y - to.y) * most };
    return { x: rounded(x), y: rounded(y) };
  };
  const turn = transform.slice(0, 4).map((value) => Math.round((value / most) * 1e5) / 1e5 + 0);
  const gradient: Gradient = {
    type: isRadial ? 'radial' : 'linear',
    from: placed(from),
    to: placed(to),
    ...(isRadial && { radius: rounded(numberOf(element, 'r') * most) }),
    ...(!isEven && { transform: [...turn, rounded(origin.x), rounded(origin.y)] as unknown as Matrix }),
    stops,
  };
  const reach = Math.hypot(origin.x, origin.y, gradient.from.x, gradient.from.y, gradient.radius ?? 0);
  if (stops.length < 2 || stops.length > MOST_STOPS || !(reach < 1e6 && least > 0))
    throw new NoVectorForm('a complex gradient');
  return gradient;
}

/** A fill or a stroke. The opacity of a solid colour is given beside it. */
function paintOf(
  shape: Element,
  name: 'fill' | 'stroke',
  matrix: Matrix,
  definitions: Definitions,
): Partial<Ink> | undefined {
  const value = shape.getAttribute(name) ?? 'none';
  const opacity = numberOf(shape, `${name}-opacity`, 1);
  if (value === 'none' || !opacity) return undefined;
  const server = definitionOf(shape, name, definitions);
  if (!server) return { [name]: value, opacity };
  const gradient = gradientOf(server, shape, matrix, opacity);
  const mean = meanOf(gradient.stops.map((stop) => rgbaOfHex(stop.color, stop.opacity)));
  return { [name]: hexOf(mean[3] > 0.99 ? opaque(mean) : mean), [`${name}Gradient`]: gradient, opacity: 1 };
}

function lineOf(shape: Element, matrix: Matrix): Partial<Ink> {
  const width = numberOf(shape, 'stroke-width', 1);
  const [most, least] = stretchOf(matrix);
  if (shape.hasAttribute('stroke-dasharray')) throw new NoVectorForm('a dashed line');
  if (width * (most - least) > 0.5 || width * most > 50) throw new NoVectorForm('a stretched line');
  const lineCap = (shape.getAttribute('stroke-linecap') ?? 'butt') as Ink['lineCap'];
  const join = shape.getAttribute('stroke-linejoin');
  return {
    strokeWidth: Math.round(width * Math.sqrt(most * least) * 1000) / 1000,
    ...(lineCap !== 'round' && { lineCap }),
    ...(join !== 'round' && { lineJoin: join === 'bevel' ? join : 'miter' }),
  };
}

/** Whether a subpath is a line of some length that encloses nothing. */
function isStraight(subpath: string): boolean {
  const [[start, ...points] = []] = flattenPath(subpath, 4);
  if (!start) return false;
  const end = points.reduce((a, b) => (distance(start, b) > distance(start, a) ? b : a), start);
  const length = distance(start, end);
  const asideOf = ({ x, y }: Point) => ((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x)) / length;
  return length > 1 && points.every((point) => Math.abs(asideOf(point)) < 0.015);
}

/** A straight line has a fill, black by default, which cannot be seen until the line is bent. So it is given none. */
const enclosingOf = (path: string): string =>
  path
    .split(/(?=M)/)
    .filter((subpath) => !isStraight(subpath))
    .join('');

/** A path element as one ink, or as two where its fill and stroke differ in path or opacity, or are painted in reverse. */
export function inksOf(shape: Element, matrix: Matrix, definitions: Definitions): Ink[] {
  const path = pathOf(shape, matrix);
  const inside = paintOf(shape, 'fill', matrix, definitions);
  const edge = paintOf(shape, 'stroke', matrix, definitions);
  const enclosing = inside && enclosingOf(path);
  const fill = enclosing ? { path: enclosing, ...inside, ...ruleOf(shape, 'fill-rule') } : undefined;
  const stroke = edge && { path, ...edge, ...lineOf(shape, matrix) };
  const isReversed = shape.getAttribute('paint-order') === 'stroke';
  if (enclosing === path && fill?.opacity === 1 && stroke?.opacity === 1 && !isReversed)
    return [{ ...fill, ...stroke }];
  return (isReversed ? [stroke, fill] : [fill, stroke]).filter((ink) => !!ink);
}
