import type { Frame } from '../../ports/frame';
import { drawGrid } from '../export/draw';
import { viewOf } from '../export/framing';
import { encodePng } from '../pictures/png';

/** Rows of frames as one PNG on a clear ground, each in a square of `size` pixels. */
export async function framesToPng(rows: readonly (readonly Frame[])[], size: number): Promise<Buffer> {
  return Buffer.from(encodePng(await drawGrid(rows, { view: viewOf(rows.flat()), width: size })));
}
