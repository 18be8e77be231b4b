import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { decodeWebp } from '../../pictures/webp';
import { dataUrlOf } from '../bitmap-file';
import { rounded } from '../boxes';
import { colorAt, commonestOf, distance, hexOf, opaque, type Rgba } from '../colors';
import { type Drawing, fitted, UNSEEN_ALPHA } from '../drawing';
import { drawArea, imageInk, PIXELS_PER_UNIT } from '../easel';
import { refuse } from '../limits';
import type { ImportCharacterOptions } from '../options';
import { paintedBox, resample } from '../pixels';

/** A larger picture is brought down to this many pixels across before anything else is done with it. */
const WORKING_SIDE = 1500;
/** How far from the background's colour a pixel may be and still be taken for it. Scanned paper is uneven. */
const TOLERANCE = 0.1;

export async function decodeBitmap(
  bytes: Uint8Array,
  { type, width, height }: { type: string; width: number; height: number },
  painter: SvgPainter,
): Promise<Pixels> {
  if (type === 'webp') return decodeWebp(bytes).catch(() => refuse('the WebP is damaged or animated'));
  if (type !== 'png') refuse(`the file is a ${type.toUpperCase()}; save it as an SVG, a PNG or a WebP`);
  if (!width || !height) refuse('the PNG is damaged');
  // resvg skips pixels when it shrinks a picture to less than half, so only a very large one is shrunk here.
  const scale = Math.max(width, height) > 2 * WORKING_SIDE ? 0.5 : 1;
  const markup = `<image width="${width}" height="${height}" image-rendering="${scale < 1 ? 'auto' : 'optimizeSpeed'}" href="${dataUrlOf(type, bytes)}"/>`;
  return drawArea(painter, markup, { x: 0, y: 0, width, height }, scale);
}

function edgeOf({ width, height }: Pixels): number[] {
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  return [...across, ...Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1])].flat();
}

/** The colour around a picture whose edge is opaque nearly all the way round. */
export function backgroundOf(pixels: Pixels): Rgba | undefined {
  const edge = edgeOf(pixels).map((pixel) => colorAt(pixels, pixel));
  const solid = edge.filter((color) => color[3] > 0.9);
  return solid.length > 0.9 * edge.length ? opaque(commonestOf(solid)) : undefined;
}

/** Clears the background from the edges inward, so that the same colour inside an outline stays. */
function withoutBackground(pixels: Pixels, background: Rgba): Pixels {
  const { width, height } = pixels;
  const data = pixels.data.slice();
  const seen = new Uint8Array(width * height);
  const waiting = edgeOf(pixels);
  for (let pixel = waiting.pop(); pixel !== undefined; pixel = waiting.pop()) {
    if (seen[pixel] !== 0) continue;
    seen[pixel] = 1;
    const away = distance(colorAt(pixels, pixel), background);
    // The pixels along the outline are part background, and would leave a pale fringe if they stayed opaque.
    data[pixel * 4 + 3] = away < TOLERANCE ? 0 : Math.min(data[pixel * 4 + 3] as number, 512 * away);
    if (away >= TOLERANCE) continue;
    const x = pixel % width;
    waiting.push(pixel - width, pixel + width, x ? pixel - 1 : -1, x < width - 1 ? pixel + 1 : -1);
  }
  return { width, height, data };
}

/** `flip` asks for the picture's mirror image. */
export function readBitmap(decoded: Pixels, { removeBackground }: ImportCharacterOptions, flip: boolean): Drawing {
  const shrink = Math.min(1, WORKING_SIDE / Math.max(decoded.width, decoded.height));
  const [columns, rows] = [Math.ceil(decoded.width * shrink), Math.ceil(decoded.height * shrink)];
  const given = shrink < 1 ? resample(decoded, { ...decoded, x: 0, y: 0 }, columns, rows) : decoded;
  const background = backgroundOf(given);
  const pixels = background && removeBackground ? withoutBackground(given, background) : given;
  const area = paintedBox(pixels, UNSEEN_ALPHA) ?? refuse('the picture is damaged, or has nothing in it');
  const { x, y, width, height } = fitted(area);
  const box = { x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) };
  // A small picture is enlarged here, pixel for pixel, because a browser would blur pixel art.
  const zoom = (width * PIXELS_PER_UNIT) / area.width;
  const scale = zoom < 1 || zoom >= 3 ? zoom : 1;
  const sized = resample(pixels, area, Math.ceil(area.width * scale), Math.ceil(area.height * scale));
  const whole = new Uint32Array(sized.data.buffer);
  for (let at = 0; flip && at < whole.length; at += sized.width) whole.subarray(at, at + sized.width).reverse();
  const ink = imageInk(sized, box) ?? refuse('the picture has nothing in it');
  const named = background && `the opaque background (${hexOf(background)})`;
  return {
    pieces: [{ ink, layers: [] }],
    box,
    found: [
      `One flat picture of ${decoded.width} × ${decoded.height} pixels, as an image part.`,
      ...(named && removeBackground ? [`Removed ${named}.`] : []),
    ],
    warnings: named && !removeBackground ? [`The pet will carry ${named} around. --remove-background clears it.`] : [],
  };
}
