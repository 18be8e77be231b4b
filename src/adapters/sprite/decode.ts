import type { Rect } from '../../ports/geometry';
import type { Accessory } from '../../render/sprite/art';
import { fault, LARGEST_IMAGE_FILE } from '../formats/sprite/files';
import { checkAtlas, type ImageFile, missingImage, readImageHeader } from '../formats/sprite/image';
import { download, nameOf, toUrl } from './download';
import type { Picture } from './pack';

/** Decodes from bytes, so that the page's `img-src` needs no `blob:` and nothing is fetched again. */
export async function decode({ path, type, bytes }: ImageFile): Promise<ImageBitmap> {
  if (typeof createImageBitmap !== 'function') throw fault(path, 'can be decoded only in a browser');
  return createImageBitmap(new Blob([bytes as BlobPart], { type: `image/${type}` })).catch(() => {
    throw fault(path, 'is damaged: it could not be decoded');
  });
}

/** An atlas that the app names by its URL. */
export async function fetchAtlas(accessory: Accessory): Promise<Picture> {
  const url = toUrl(accessory.atlas);
  const bytes = await download(url, LARGEST_IMAGE_FILE);
  if (!bytes) throw missingImage(nameOf(url));
  return decode(checkAtlas(readImageHeader(nameOf(url), bytes), accessory));
}

export function createCanvas(width: number, height: number, settings?: CanvasRenderingContext2DSettings) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('statepet: sprites need a 2D canvas, and this page gives none');
  return context;
}

const PROBE = 64;

/** How far down a cell its first visible pixel is, from 0 to 1, or null when it is empty. */
export function topOfArt(picture: Picture, { x, y, width, height }: Rect): number | null {
  const context = createCanvas(PROBE, PROBE, { willReadFrequently: true });
  context.drawImage(picture, x, y, width, height, 0, 0, PROBE, PROBE);
  // Browsers that resist fingerprinting add faint noise.
  const first = context.getImageData(0, 0, PROBE, PROBE).data.findIndex((value, i) => i % 4 === 3 && value > 32);
  return first < 0 ? null : Math.floor(first / (4 * PROBE)) / PROBE;
}
