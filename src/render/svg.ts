import { check, checkBoolean, checkNumber, checkObject } from '../check';
import type { Frame } from '../ports/frame';
import type { Rect } from '../ports/geometry';
import { matrixText, round } from './matrix';
import { type Paint, themed } from './paint';
import { type Shape, toShapes } from './shapes';
import { patternNode, triangleNodes } from './skin/svg-mesh';
import { imageAttributes, richPaintOf, type SvgNode } from './svg-paint';

export interface SvgOptions {
  /** The image's width in pixels. Default: that at which the pet's box is `frame.size` wide. */
  size?: number;
  /** What the image shows, in art units. Default: 120 × 120 from -10, -16, so the pet's box is five sixths of it. */
  viewBox?: Rect;
  /** An accessible name. Without one, the image is hidden from assistive technology. */
  title?: string;
  /** Lets `--statepet-<name>` recolour it once it is inline in a page. Image editors may not read these. Default: false. */
  cssVariables?: boolean;
}

const VIEW_BOX: Rect = { x: -10, y: -16, width: 120, height: 120 };

/** Also drops the control characters that XML forbids. */
const escapeXml = (text: string): string =>
  text
    .replace(/[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

const attributeText = (attributes: SvgNode[1]): string =>
  Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? '' : ` ${name}="${escapeXml(String(value))}"`))
    .join('');

export const markupOf = ([tag, attributes, children]: SvgNode): string =>
  `<${tag}${attributeText(attributes)}${children ? `>${children.map(markupOf).join('')}</${tag}>` : '/>'}`;

/** An id made from content, so that pictures which share a page share an id only for the same thing. */
function idOf(content: unknown): string {
  const text = JSON.stringify(content);
  let [high, low] = [1, 2];
  for (let i = 0; i < text.length; i++) {
    high = Math.imul(high ^ text.charCodeAt(i), 0x01000193);
    low = Math.imul(low ^ text.charCodeAt(i), 0x5bd1e995) ^ (low >>> 15);
  }
  return `statepet-${(high >>> 0).toString(36)}${(low >>> 0).toString(36)}`;
}

/** One shape as elements, after the gradients and clips that it uses. Those in `defined` have been written already. */
export function shapeNodes(
  shape: Omit<Shape, 'key' | 'layer' | 'layerMatrix'>,
  cssVariables = false,
  defined = new Set<string>(),
): SvgNode[] {
  const { path, fill, stroke, clips, image, mesh, opacity } = shape;
  const color = (paint: Paint | null) => (cssVariables ? themed(paint) : (paint?.color ?? 'none'));
  const id = fill?.gradient || stroke?.gradient || clips ? idOf([fill?.gradient, stroke?.gradient, clips]) : '';
  const [definitions, rich] = richPaintOf(shape, id);
  const shared = defined.has(id) ? [] : definitions;
  defined.add(id);
  if (image && mesh) {
    const pattern = idOf(image);
    if (!defined.has(pattern)) shared.push(patternNode(pattern, image));
    defined.add(pattern);
    const group = {
      ...rich,
      transform: matrixText(shape.matrix),
      fill: `url(#${pattern})`,
      'shape-rendering': 'crispEdges',
      ...(opacity < 1 && { opacity: round(opacity) }),
    };
    return [...shared, ['g', group, triangleNodes(mesh)]];
  }
  const own = {
    ...(image ? imageAttributes(image) : { d: path }),
    transform: matrixText(shape.matrix),
    fill: color(fill),
    ...(stroke && { stroke: color(stroke), 'stroke-width': round(shape.strokeWidth) }),
    ...(opacity < 1 && { opacity: round(opacity) }),
    ...rich,
  };
  return [...shared, [image ? 'image' : 'path', own]];
}

/** A frame as a standalone SVG. It needs no DOM and has no styles, and any number can share a page. */
export function toSvg(frame: Frame, options: SvgOptions = {}): string {
  check(frame?.character && frame.face, 'frame', 'a Frame, as from pet.getFrame()', frame);
  checkObject('options', options);
  return svgOfShapes(frame, toShapes(frame), options);
}

/** As `toSvg`, for a tool that has changed the frame's shapes. */
export function svgOfShapes(frame: Frame, shapes: readonly Shape[], options: SvgOptions): string {
  const { viewBox = VIEW_BOX, title = '', cssVariables = false } = options as SvgOptions;
  checkObject('viewBox', viewBox);
  const { x, y, width, height } = viewBox;
  checkNumber('viewBox.x', x);
  checkNumber('viewBox.y', y);
  checkNumber('viewBox.width', width, 1);
  checkNumber('viewBox.height', height, 1);
  const { size = round((frame.size * width) / 100) } = options as SvgOptions;
  checkNumber('size', size, 0);
  check(typeof title === 'string', 'title', 'a string', title);
  checkBoolean('cssVariables', cssVariables);

  const defined = new Set<string>();
  const paths = shapes
    .filter((shape) => round(shape.opacity) > 0)
    .flatMap((shape) => shapeNodes(shape, cssVariables, defined))
    .map(markupOf)
    .join('');
  const root = attributeText({
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `${x} ${y} ${width} ${height}`,
    width: size,
    height: width === height ? size : round((size * height) / width),
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    ...(title ? { role: 'img' } : { 'aria-hidden': 'true' }),
  });
  // A nested viewport clips at the ground without the id that a clip path would need.
  const above = Math.max(0, 100 - y);
  const ground = attributeText({ x, y, width, height: above, viewBox: `${x} ${y} ${width} ${above}` });
  const art = frame.sink > 0 ? `<svg${ground}>${paths}</svg>` : paths;
  return `<svg${root}>${title && `<title>${escapeXml(title)}</title>`}${art}</svg>`;
}
