import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { toKaomoji } from '../../render/kaomoji/compose';
import { DEFAULT_CELLS, toPixels } from '../../render/pixel/pixels';
import { paintableSvg } from '../pictures/paintable';

/** Enough for a bent picture on a sheet of the usual size. */
const PIXELS_PER_UNIT = 2;
/** Art units between two pictures, and under each for its label. */
const GAP = 12;
const LABEL = 20;

const escapeText = (text: string) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

function pixelPaths(frame: Frame): string {
  const { left, top, rows } = toPixels(frame);
  const paths = new Map<string, string>();
  rows.forEach((row, y) => {
    row.forEach((color, x) => {
      if (color) paths.set(color, `${paths.get(color) ?? ''}M${left + x} ${top + y}h1v1h-1z`);
    });
  });
  const cells = [...paths].map(([color, path]) => `<path fill="${escapeText(color)}" d="${path}"/>`).join('');
  return `<g transform="scale(${100 / DEFAULT_CELLS})" shape-rendering="crispEdges">${cells}</g>`;
}

/** Draws a frame as markup in art units. Nothing outside `view` needs to show. */
export type Painter = (frame: Frame, view: Rect) => string;

export const PAINTERS = {
  svg: (frame, view) =>
    `<g transform="translate(${view.x} ${view.y})">${paintableSvg(frame, { viewBox: view, size: view.width }, PIXELS_PER_UNIT)}</g>`,
  pixel: pixelPaths,
  kaomoji: (frame) =>
    `<text x="50" y="84" font-family="DejaVu Sans Mono,Menlo,monospace" font-size="14" fill="#2f2650" xml:space="preserve">${escapeText(toKaomoji(frame))}</text>`,
} satisfies Record<string, Painter>;

export interface Layout {
  readonly rows: readonly (readonly Frame[])[];
  readonly paint: Painter;
  /** The square that each picture shows, in art units, and its side in pixels. */
  readonly view: Rect;
  readonly size: number;
  /** Names each picture, on a pale ground. Otherwise the pictures touch, on a clear one. */
  readonly labelled: boolean;
}

/** Rows of frames as one SVG. */
export function sheetSvg({ rows, paint, view, size, labelled }: Layout): string {
  const [gap, label] = labelled ? [GAP, LABEL] : [0, 0];
  const [across, down] = [view.width + gap, view.height + label];
  const cells = rows.flatMap((row, y) =>
    row.map((frame, x) => {
      const name = `<text x="50" y="${view.y + view.height + 12}">${escapeText(frame.variant ?? frame.pose)}</text>`;
      return `<g transform="translate(${x * across + gap / 2 - view.x} ${y * down - view.y})">${paint(frame, view)}${labelled ? name : ''}</g>`;
    }),
  );
  const width = across * Math.max(...rows.map((row) => row.length));
  const height = down * rows.length;
  const pixels = (units: number) => Math.round((units * size) / view.width);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${pixels(width)}" height="${pixels(height)}">`,
    ...(labelled ? [`<rect width="${width}" height="${height}" fill="#f7f6fb"/>`] : []),
    '<g font-family="sans-serif" font-size="11" text-anchor="middle" fill="#5f5a78">',
    ...cells,
    '</g></svg>',
  ].join('\n');
}
