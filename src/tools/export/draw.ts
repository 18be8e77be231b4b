import { formatRgb } from 'culori';
import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { paintableSvg } from '../pictures/paintable';
import { loadSvgPainter, type Pixels } from '../pictures/resvg';

/** How the caller follows and stops long work. */
export interface Work {
  readonly signal?: AbortSignal;
  /** Called after each frame, or for Lottie after each pose. */
  onProgress?(done: number, total: number): void;
}

export interface Canvas {
  readonly view: Rect;
  /** In pixels. */
  readonly width: number;
  readonly background?: string;
}

/** resvg knows fewer notations than CSS: not `oklch()`, nor names in capitals. */
export const withPlainColors = (svg: string): string =>
  svg.replace(
    /(?<= (?:fill|stroke|stop-color)=")(?!#|none|url\()[^"]+/g,
    (color) => formatRgb(color.toLowerCase()) ?? color,
  );

/** Visits some things one by one, and lets a page repaint between them. */
export async function inTurn<Thing, Result>(things: readonly Thing[], work: Work, visit: (thing: Thing) => Result) {
  const results: Result[] = [];
  for (const thing of things) {
    work.signal?.throwIfAborted();
    results.push(visit(thing));
    work.onProgress?.(results.length, things.length);
    await new Promise((resolve) => setTimeout(resolve));
  }
  work.signal?.throwIfAborted();
  return results;
}

/** Gives functions that draw a frame as pixels, and as a PNG. */
export async function loadFramePainter({ view, width, background }: Canvas) {
  const painter = await loadSvgPainter();
  const svgOf = (frame: Frame) =>
    withPlainColors(paintableSvg(frame, { viewBox: view, size: width }, width / view.width));
  return {
    pixels: (frame: Frame) => painter.pixels(svgOf(frame), { background }),
    png: (frame: Frame) => painter.png(svgOf(frame), { background }),
  };
}

export const drawFrames = async (frames: readonly Frame[], canvas: Canvas, work: Work = {}): Promise<Pixels[]> =>
  inTurn(frames, work, (await loadFramePainter(canvas)).pixels);

/** Rows of pictures of one size as one picture, `columns` wide. */
function tile(rows: readonly (readonly Pixels[])[], columns: number): Pixels {
  const cell = rows[0]?.[0] as Pixels;
  const [width, height] = [columns * cell.width, rows.length * cell.height];
  const data = new Uint8Array(4 * width * height);
  for (const [row, pictures] of rows.entries()) {
    for (const [column, picture] of pictures.entries()) {
      for (let y = 0; y < cell.height; y++) {
        const line = picture.data.subarray(4 * y * cell.width, 4 * (y + 1) * cell.width);
        data.set(line, 4 * ((row * cell.height + y) * width + column * cell.width));
      }
    }
  }
  return { width, height, data };
}

/** Draws rows of frames as one picture. */
export async function drawGrid(rows: readonly (readonly Frame[])[], canvas: Canvas, work?: Work): Promise<Pixels> {
  const pictures = await drawFrames(rows.flat(), canvas, work);
  const cut = rows.map((row) => pictures.splice(0, row.length));
  return tile(cut, Math.max(...rows.map((row) => row.length)));
}
