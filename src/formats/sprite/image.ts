import { type Accessory, atlasSize } from '../../render/sprite/art';
import { type Folder, fault, LARGEST_IMAGE_FILE, pathInside, refuseImpostor } from './files';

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

function pngIsWhole(view: DataView): boolean {
  const IEND = 0x49454e44;
  for (let at = 8; at + 12 <= view.byteLength; at += 12 + view.getUint32(at)) {
    if (view.getUint32(at + 4) === IEND) return true;
  }
  return false;
}

function webpSize(view: DataView, chunk: string): Size {
  if (chunk === 'VP8X') {
    return { width: (view.getUint32(23, true) >>> 8) + 1, height: (view.getUint32(26, true) >>> 8) + 1 };
  }
  if (chunk === 'VP8L') {
    const bits = view.getUint32(21, true);
    return { width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 };
  }
  return { width: view.getUint16(26, true) & 0x3fff, height: view.getUint16(28, true) & 0x3fff };
}

/** Tells the type from the content, whatever the name says, and refuses what should not be decoded. */
export function readImageHeader(path: string, bytes: Uint8Array): ImageFile {
  refuseImpostor(path, bytes, 'an image');
  const head = new Uint8Array(32);
  head.set(bytes.subarray(0, 32));
  const text = String.fromCharCode(...head);
  const view = new DataView(head.buffer);
  const accept = (type: ImageFile['type'], size: Size, whole: boolean): ImageFile => {
    if (Math.max(size.width, size.height) > LARGEST_SIDE) {
      throw fault(path, `is too large: it is ${sizeText(size)}, and the limit is ${LARGEST_SIDE} px a side`);
    }
    if (!whole || !size.width || !size.height) throw fault(path, 'is cut short or damaged');
    return { path, type, bytes, ...size };
  };

  if (text.startsWith('\x89PNG')) {
    const whole = pngIsWhole(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    return accept('png', { width: view.getUint32(16), height: view.getUint32(20) }, whole);
  }
  if (text.startsWith('RIFF') && text.startsWith('WEBPVP8', 8)) {
    return accept('webp', webpSize(view, text.slice(12, 16)), view.getUint32(4, true) + 8 <= bytes.length);
  }
  if (text.startsWith('GIF8')) {
    return accept('gif', { width: view.getUint16(6, true), height: view.getUint16(8, true) }, true);
  }
  throw fault(path, 'is not a PNG, WebP or GIF image');
}

export const missingImage = (path: string, others: readonly string[] = []): Error =>
  fault(path, `is missing: the image was not found${others.length ? ` (nor was ${others.join(' or ')})` : ''}`);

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
