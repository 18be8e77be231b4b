import type { Rect } from '../../../ports/geometry';
import type { Bitmap } from './pack';

export function createCanvas(width: number, height: number, settings?: CanvasRenderingContext2DSettings) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('statepet: sprites need a 2D canvas, and this page gives none');
  return context;
}

const PROBE = 64;

/** How far down a cell its first visible pixel is, from 0 to 1, or null when it is empty. */
export function topOfArt(picture: Bitmap, { x, y, width, height }: Rect): number | null {
  const context = createCanvas(PROBE, PROBE, { willReadFrequently: true });
  context.drawImage(picture, x, y, width, height, 0, 0, PROBE, PROBE);
  // Browsers that resist fingerprinting add faint noise.
  const first = context.getImageData(0, 0, PROBE, PROBE).data.findIndex((value, i) => i % 4 === 3 && value > 32);
  return first < 0 ? null : Math.floor(first / (4 * PROBE)) / PROBE;
}
