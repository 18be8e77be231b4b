import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { decodeWebp } from '../../pictures/webp';
import { dataUrlOf } from '../bitmap-file';
import { drawArea } from '../easel';
import { refuse } from '../limits';
import { paintedBox, resample } from '../pixels';
import { convertToSrgb } from './color-profile';
import { metadataOf } from './metadata';

/** A larger picture is brought down to this many pixels across before anything else is done with it. */
const WORKING_SIDE = 1500;

const NAMES: Readonly<Record<string, string>> = { png: 'PNG', webp: 'WebP', jpg: 'JPEG' };

export type Header = { readonly type: string; readonly width: number; readonly height: number };

export async function storedPixels(
  bytes: Uint8Array,
  { type, width, height }: Header,
  painter: SvgPainter,
): Promise<Pixels> {
  if (type === 'webp') return decodeWebp(bytes).catch(() => refuse('the WebP is damaged'));
  if (!width || !height) refuse(`the ${NAMES[type]} is damaged`);
  // resvg skips pixels when it shrinks a picture to less than half, so only a very large one is shrunk here.
  const scale = Math.max(width, height) > 2 * WORKING_SIDE ? 0.5 : 1;
  const href = dataUrlOf(type === 'jpg' ? 'jpeg' : type, bytes);
  const markup = `<image width="${width}" height="${height}" image-rendering="${scale < 1 ? 'auto' : 'optimizeSpeed'}" href="${href}"/>`;
  const pixels = drawArea(painter, markup, { x: 0, y: 0, width, height }, scale);
  if (type === 'jpg' && !paintedBox(pixels)) refuse('the JPEG is damaged, or is in CMYK; save it in RGB');
  return pixels;
}

/** Turns and mirrors a picture as its EXIF orientation says. */
function upright(pixels: Pixels, orientation: number): Pixels {
  if (orientation === 1) return pixels;
  const isTurned = orientation > 4;
  const [width, height] = isTurned ? [pixels.height, pixels.width] : [pixels.width, pixels.height];
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const source = new Uint32Array(pixels.data.slice().buffer);
  const placed = source.map((_, at) => {
    const [column, row] = [at % width, Math.floor(at / width)];
    const [x, y] = isTurned ? [row, column] : [column, row];
    return source[(flipsY ? pixels.height - 1 - y : y) * pixels.width + (flipsX ? pixels.width - 1 - x : x)] as number;
  });
  return { width, height, data: new Uint8Array(placed.buffer) };
}

/** A bitmap as a browser shows it: upright and in sRGB. A large one is made smaller. */
export async function decodeBitmap(
  bytes: Uint8Array,
  header: Header,
  painter: SvgPainter,
): Promise<{ pixels: Pixels; warnings: string[] }> {
  const { type } = header;
  if (!NAMES[type]) refuse(`the file is a ${type.toUpperCase()}; save it as an SVG, a PNG, a JPEG, a WebP or a GIF`);
  const whole = await storedPixels(bytes, header, painter);
  const shrink = Math.min(1, WORKING_SIDE / Math.max(whole.width, whole.height));
  const [columns, rows] = [Math.ceil(whole.width * shrink), Math.ceil(whole.height * shrink)];
  const pixels = shrink < 1 ? resample(whole, { ...whole, x: 0, y: 0 }, columns, rows) : whole;
  const metadata = metadataOf(bytes, type);
  const warnings = convertToSrgb(pixels, metadata)
    ? []
    : [`The colour profile of the ${NAMES[type]} cannot be followed, so its colours may be off. Save it in sRGB.`];
  return { pixels: upright(pixels, metadata.orientation), warnings };
}
