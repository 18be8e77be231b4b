import type { Frame } from '../../ports/frame';
import { toKaomoji } from '../../render/kaomoji/compose';
import { DEFAULT_CELLS, toPixels } from '../../render/pixel/pixels';
import { toSvg } from '../../render/svg';

/** One cell of the sheet in art units: the picture, a gap for poses that overflow it, and a label below. */
const PICTURE = 120;
const WIDTH = 132;
const HEIGHT = 140;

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
  return `<g transform="translate(10 16) scale(${100 / DEFAULT_CELLS})" shape-rendering="crispEdges">${cells}</g>`;
}

/** Each draws a frame in a square of `PICTURE` units. */
const PICTURES = {
  svg: (frame: Frame) => toSvg(frame, { size: PICTURE }).replace('<svg', '<svg overflow="visible"'),
  pixel: pixelPaths,
  kaomoji: (frame: Frame) =>
    `<text x="60" y="100" font-family="DejaVu Sans Mono,Menlo,monospace" font-size="14" fill="#2f2650" xml:space="preserve">${escapeText(toKaomoji(frame))}</text>`,
};

export const SHEET_RENDERERS = Object.keys(PICTURES) as (keyof typeof PICTURES)[];

/** Rows of frames as one SVG, each picture `size` pixels wide and named for its pose. */
export function sheetSvg(rows: readonly Frame[][], size: number, renderer: keyof typeof PICTURES): string {
  const cells = rows.flatMap((row, y) =>
    row.map(
      (frame, x) =>
        `<g transform="translate(${(x + 0.5) * WIDTH - PICTURE / 2} ${y * HEIGHT})">${PICTURES[renderer](frame)}` +
        `<text x="60" y="132">${frame.pose}</text></g>`,
    ),
  );
  const width = WIDTH * Math.max(...rows.map((row) => row.length));
  const height = HEIGHT * rows.length;
  const pixels = (units: number) => Math.round((units * size) / PICTURE);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${pixels(width)}" height="${pixels(height)}">`,
    `<rect width="${width}" height="${height}" fill="#f7f6fb"/>`,
    '<g font-family="sans-serif" font-size="11" text-anchor="middle" fill="#5f5a78">',
    ...cells,
    '</g></svg>',
  ].join('\n');
}
