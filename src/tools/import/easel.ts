import { causeOf } from '../../formats/cause';
import type { Ink } from '../../ports/character';
import type { Rect } from '../../ports/geometry';
import { IDENTITY } from '../../render/matrix';
import { markupOf, shapeNodes } from '../../render/svg';
import { crop } from '../pictures/crop';
import type { Pixels, SvgPainter } from '../pictures/resvg';
import { pngUrlOf } from './bitmap-file';
import { PET_BOX } from './boxes';
import { colorAt, hexOf, meanOf, opaque } from './colors';
import { refuse } from './limits';
import { alphaOf, paintedBox, resample, traceOutline } from './pixels';
import { SVG } from './read/xml';

/** A picture is then sharp on a pet of 250 px, on a screen with two device pixels to each. */
export const PIXELS_PER_UNIT = 5;
const UNITS_PER_MOSAIC_CELL = 2;
/** In art units, so that its mosaic has a few cells. */
const SMALLEST_PICTURE = 8;

export const documentOf = (markup: string, { x, y, width, height }: Rect): string =>
  `<svg xmlns="${SVG}" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="${x} ${y} ${width} ${height}">${markup}</svg>`;

/** Gives resvg's errors our prefix. */
export function withResvg<T>(draw: () => T): T {
  try {
    return draw();
  } catch (error) {
    return refuse(`the SVG cannot be drawn: ${causeOf(error).slice(0, 200)}`);
  }
}

/** Draws the part of some markup that lies in a box. */
export const drawArea = (painter: SvgPainter, markup: string, box: Rect, pixelsPerUnit: number): Pixels =>
  withResvg(() => painter.pixels(documentOf(markup, box), { width: Math.round(box.width * pixelsPerUnit) }));

/** Inks whose colours are CSS colours, as markup. */
export function markupOfInks(inks: readonly Ink[]): string {
  const defined = new Set<string>();
  const shapes = inks.map(({ fill, stroke, fillGradient, strokeGradient, strokeWidth = 1, opacity = 1, ...rest }) => ({
    ...rest,
    fill: fill ? { name: '', color: fill, gradient: fillGradient } : null,
    stroke: stroke ? { name: '', color: stroke, gradient: strokeGradient } : null,
    matrix: IDENTITY,
    strokeWidth,
    opacity,
  }));
  const nodes = shapes.flatMap((shape) => shapeNodes(shape, false, defined));
  return markupOf(['g', { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, nodes]);
}

function mosaicOf(pixels: Pixels, box: Rect): string[] {
  const [width, height] = [Math.ceil(box.width / UNITS_PER_MOSAIC_CELL), Math.ceil(box.height / UNITS_PER_MOSAIC_CELL)];
  const small = resample(pixels, { ...pixels, x: 0, y: 0 }, width, height);
  const cell = (at: number) => (colorAt(small, at)[3] < 0.5 ? '......' : hexOf(opaque(colorAt(small, at))).slice(1));
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cell(y * width + x)).join(''),
  );
}

/** A picture as an ink, with its silhouette and mean colour for renderers that draw only paths. */
export function imageInk(pixels: Pixels, box: Rect): Ink | undefined {
  const alpha = alphaOf(pixels);
  const strongest = alpha.reduce((most, value) => Math.max(most, value), 0);
  if (!strongest) return undefined;
  const colors = [];
  // Every seventh pixel is plenty for a mean.
  for (let at = alpha.indexOf(strongest) % 7; at < alpha.length; at += 7) {
    if ((alpha[at] as number) >= strongest / 2) colors.push(colorAt(pixels, at));
  }
  const mean = meanOf(colors);
  return {
    path: traceOutline(alpha, pixels.width, box, 0.3),
    fill: hexOf(mean[3] > 0.95 ? opaque(mean) : mean),
    image: { ...box, href: pngUrlOf(pixels), mosaic: mosaicOf(pixels, box) },
  };
}

/**
 * Draws markup as a picture that is cropped to it. A blend mode needs the `backdrop` that it blends with: the picture
 * then holds the blended colours, wherever the markup paints.
 */
export function rasterize(painter: SvgPainter, markup: string, backdrop?: string): Ink | undefined {
  // The whole box is drawn and then cropped, because resvg crashes on an effect that is far outside its canvas.
  const draw = (content: string) => drawArea(painter, content, PET_BOX, PIXELS_PER_UNIT);
  const whole = draw(markup);
  const painted = paintedBox(whole);
  if (!painted) return undefined;
  const span = (start: number, length: number) => {
    const units = Math.min(100, Math.max(SMALLEST_PICTURE, Math.ceil(length / PIXELS_PER_UNIT) + 1));
    return [Math.min(100 - units, Math.floor(start / PIXELS_PER_UNIT)), units] as const;
  };
  const [[x, width], [y, height]] = [span(painted.x, painted.width), span(painted.y, painted.height)];
  const box = { x, y, width, height };
  const alone = crop(whole, box, PIXELS_PER_UNIT);
  if (backdrop === undefined) return imageInk(alone, box);
  const blended = crop(draw(backdrop + markup), box, PIXELS_PER_UNIT);
  for (let at = 3; at < alone.data.length; at += 4) if (!alone.data[at]) blended.data.fill(0, at - 3, at + 1);
  return imageInk(blended, box);
}
