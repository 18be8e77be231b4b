import type { Frame } from '../../ports/frame';
import { type Canvas, paintFrame } from '../pictures/paint-frame';
import { loadSvgPainter, type Pixels } from '../pictures/resvg';

/** How the caller follows and stops long work. */
export interface Work {
  readonly signal?: AbortSignal;
  /** Called after each frame, or for Lottie after each pose. */
  onProgress?(done: number, total: number): void;
}

/** Visits some things one by one, and lets a page repaint between them. */
export async function inTurn<Thing, Result>(things: readonly Thing[], work: Work, visit: (thing: Thing) => Result) {
  const results: Awaited<Result>[] = [];
  for (const thing of things) {
    work.signal?.throwIfAborted();
    results.push(await visit(thing));
    work.onProgress?.(results.length, things.length);
    await new Promise((resolve) => setTimeout(resolve));
  }
  work.signal?.throwIfAborted();
  return results;
}

/** Gives a function that draws a frame. */
export async function loadFramePainter(canvas: Canvas): Promise<(frame: Frame) => Pixels> {
  const painter = await loadSvgPainter();
  return (frame) => paintFrame(painter, frame, canvas);
}

export const drawFrames = async (frames: readonly Frame[], canvas: Canvas, work: Work = {}): Promise<Pixels[]> =>
  inTurn(frames, work, await loadFramePainter(canvas));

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
