import { imageSize } from 'image-size';
import { encodePng } from '../pictures/png';
import type { Pixels } from '../pictures/resvg';
import { MOST_PIXELS, refuse } from './limits';

/** A lossless picture larger than this is stored with 256 colours. */
const LOSSLESS_BYTES = 80_000;

/** A bitmap's type and size from its header, or nothing for another kind of file. One over the limit is refused unread. */
export function inspectBitmap(bytes: Uint8Array): { type: string; width: number; height: number } | undefined {
  // PNG, WebP, JPEG and GIF, by their first byte. An SVG never starts with one of these.
  if (![0x89, 0x52, 0xff, 0x47].includes(bytes[0] as number)) return undefined;
  let meta: ReturnType<typeof imageSize>;
  try {
    meta = imageSize(bytes);
  } catch {
    return undefined;
  }
  const { type = '', width = 0, height = 0 } = meta;
  if (width * height > MOST_PIXELS) {
    refuse(`the picture has ${width} × ${height} pixels, which is over the limit of ${MOST_PIXELS / 1e6} million`);
  }
  return type === 'svg' ? undefined : { type, width, height };
}

export function dataUrlOf(type: string, bytes: Uint8Array): string {
  const chunks: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192)
    chunks.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192)));
  return `data:image/${type};base64,${btoa(chunks.join(''))}`;
}

/** The content of a base64 `data:` URL, or nothing for any other address. */
export function bytesOfDataUrl(url: string): Uint8Array | undefined {
  const start = /^data:[^,]*;base64,/i.exec(url)?.[0].length;
  if (!start) return undefined;
  try {
    const text = atob(url.slice(start));
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  } catch {
    return refuse('a picture embedded in the SVG is damaged');
  }
}

export function pngUrlOf(pixels: Pixels): string {
  const lossless = encodePng(pixels);
  return dataUrlOf('png', lossless.length <= LOSSLESS_BYTES ? lossless : encodePng(pixels, 256));
}
