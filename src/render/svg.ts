import { check, checkBoolean, checkNumber, checkObject } from '../check';
import type { Frame } from '../ports/frame';
import { type Matrix, matrixText, round } from './matrix';
import { type Paint, themed } from './paint';
import { toShapes } from './shapes';

export interface SvgOptions {
  /** The image's width and height in pixels. The pet's box is five sixths of it. Default: 1.2 × `frame.size`. */
  size?: number;
  /** An accessible name. Without one, the image is hidden from assistive technology. */
  title?: string;
  /** Lets `--statepet-<name>` recolour it once it is inline in a page. Image editors may not read these. Default: false. */
  cssVariables?: boolean;
}

export { themed };
export const transformOf = ({ matrix }: { matrix: Matrix }): string => matrixText(matrix);

/** Also drops the control characters that XML forbids. */
const escapeXml = (text: string): string =>
  text
    .replace(/[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

const attributes = (values: Record<string, string | number | false>): string =>
  Object.entries(values)
    .map(([name, value]) => (value === false ? '' : ` ${name}="${escapeXml(String(value))}"`))
    .join('');

/** A frame as a standalone SVG. It needs no DOM, and has no ids or styles, so any number can share a page. */
export function toSvg(frame: Frame, options: SvgOptions = {}): string {
  check(frame?.character && frame.face, 'frame', 'a Frame, as from pet.getFrame()', frame);
  checkObject('options', options);
  const { size = round(frame.size * 1.2), title = '', cssVariables = false } = options as SvgOptions;
  checkNumber('size', size, 0);
  check(typeof title === 'string', 'title', 'a string', title);
  checkBoolean('cssVariables', cssVariables);

  const color = (paint: Paint | null) => (cssVariables ? themed(paint) : (paint?.color ?? 'none'));
  const paths = toShapes(frame)
    .filter((shape) => round(shape.opacity) > 0)
    .map(
      (shape) =>
        `<path${attributes({
          d: shape.path,
          transform: matrixText(shape.matrix),
          fill: color(shape.fill),
          stroke: !!shape.stroke && color(shape.stroke),
          'stroke-width': !!shape.stroke && round(shape.strokeWidth),
          opacity: shape.opacity < 1 && round(shape.opacity),
        })}/>`,
    )
    .join('');
  const root = attributes({
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: '-10 -16 120 120',
    width: size,
    height: size,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    ...(title ? { role: 'img' } : { 'aria-hidden': 'true' }),
  });
  // A nested viewport clips at the ground without the id that a clip path would need.
  const art =
    frame.sink > 0 ? `<svg x="-10" y="-16" width="120" height="116" viewBox="-10 -16 120 116">${paths}</svg>` : paths;
  return `<svg${root}>${title && `<title>${escapeXml(title)}</title>`}${art}</svg>`;
}
