import { GIF } from 'image-size/types/gif';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import { type Accessory, atlasSize } from '../../render/sprite/art';
import { type Folder, fault, LARGEST_IMAGE_FILE, lacking, pathInside, refuseImpostor } from './files';

export const LARGEST_SIDE = 8192;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An image whose header has been read, and which is not yet decoded. */
export interface ImageFile extends Size {
  readonly path: string;
  readonly type: 'png' | 'webp' | 'gif';
  readonly bytes: Uint8Array;
}

export const sizeText = ({ width, height }: Size): string => `${width}x${height}`;

const TYPES = { png: PNG, webp: WEBP, gif: GIF };
/** Tools may leave a few bytes after a PNG's last chunk. */
const TAIL = 4096;

/** Some browsers draw the top of an image that is cut short, and report nothing. */
function isWhole(type: ImageFile['type'], bytes: Uint8Array): boolean {
  if (type === 'png') return new TextDecoder('latin1').decode(bytes.subarray(-TAIL)).includes('IEND');
  return type === 'gif' || new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true) + 8 <= bytes.length;
}

function measure(path: string, bytes: Uint8Array): ImageFile | undefined {
  try {
    const type = (['png', 'webp', 'gif'] as const).find((type) => TYPES[type].validate(bytes));
    if (!type) return undefined;
    const { width, height } = TYPES[type].calculate(bytes);
    return { path, type, bytes, width, height };
  } catch {
    throw fault(path, 'is cut short or damaged');
  }
}

/** Tells the type from the content, whatever the name says, and refuses what should not be decoded. */
export function readImageHeader(path: string, bytes: Uint8Array): ImageFile {
  refuseImpostor(path, bytes, 'an image');
  const image = measure(path, bytes);
  if (!image) throw fault(path, 'is not a PNG, WebP or GIF image');
  if (Math.max(image.width, image.height) > LARGEST_SIDE) {
    throw fault(path, `is too large: it is ${sizeText(image)}, and the limit is ${LARGEST_SIDE} px a side`);
  }
  if (!image.width || !image.height || !isWhole(image.type, bytes)) throw fault(path, 'is cut short or damaged');
  return image;
}

export const missingImage = (path: string, others: readonly string[] = []): Error =>
  lacking(
    'image',
    fault(path, `is missing: the image was not found${others.length ? ` (nor was ${others.join(' or ')})` : ''}`),
  );

async function readOne(folder: Folder, address: string): Promise<Uint8Array | null> {
  const inside = pathInside(address);
  const reading = inside ? folder.read(inside, LARGEST_IMAGE_FILE) : folder.readOutside?.(address, LARGEST_IMAGE_FILE);
  if (reading) return reading;
  throw fault(address, "is outside the manifest's folder; images must be beside the manifest or below it");
}

/** Reads the first image that is there. */
export async function findImage(folder: Folder, addresses: readonly string[]): Promise<ImageFile> {
  const [first = '', ...others] = new Set(addresses);
  let doubt: unknown;
  for (const address of [first, ...others]) {
    try {
      const bytes = await readOne(folder, address);
      if (bytes) return readImageHeader(address, bytes);
    } catch (error) {
      if (!Object(error).mayBeAbsent) throw error;
      doubt ??= error;
    }
  }
  throw doubt ?? missingImage(first, others);
}

export function checkSize(image: ImageFile, expected: Size, reason: string): void {
  if (image.width === expected.width && image.height === expected.height) return;
  throw fault(
    image.path,
    `has the wrong dimensions: it is ${sizeText(image)}, but ${reason} needs ${sizeText(expected)}`,
  );
}

export function checkAtlas(image: ImageFile, accessory: Accessory): ImageFile {
  checkSize(image, atlasSize(accessory), `an atlas with cellSize ${accessory.cellSize ?? 64}`);
  return image;
}
