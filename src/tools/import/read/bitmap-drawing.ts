import { mirror } from '../../pictures/crop';
import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { inspectBitmap } from '../bitmap-file';
import { rounded, scaled } from '../boxes';
import { hexOf, type Rgba } from '../colors';
import { type Drawing, fitted, type ReadOptions, UNSEEN_ALPHA } from '../drawing';
import { imageInk, PIXELS_PER_UNIT } from '../easel';
import { refuse } from '../limits';
import { paintedBox, resample } from '../pixels';
import { backgroundOf, isBlank, withoutBackground } from './background';
import { decodeBitmap } from './decode';

/** The picture without its background, if that is to go. Unasked, only a blank one goes, and only if something is left. */
function cleared(given: Pixels, background: Rgba, isAsked: boolean | undefined): Pixels {
  if (!(isAsked ?? isBlank(background))) return given;
  const pixels = withoutBackground(given, background);
  return isAsked || paintedBox(pixels, UNSEEN_ALPHA) ? pixels : given;
}

/** `flip` asks for the picture's mirror image. */
export function readBitmap(given: Pixels, { removeBackground, into }: ReadOptions, flip: boolean): Drawing {
  const background = backgroundOf(given);
  const pixels = background ? cleared(given, background, removeBackground) : given;
  const area = paintedBox(pixels, UNSEEN_ALPHA) ?? refuse('the picture is damaged, or has nothing in it');
  const { x, y, width, height } = into ?? fitted(area);
  const box = { x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) };
  // A small picture is enlarged here, pixel for pixel, because a browser would blur pixel art.
  const zoom = (width * PIXELS_PER_UNIT) / area.width;
  const scale = zoom < 1 || zoom >= 3 ? zoom : 1;
  const sized = resample(pixels, area, Math.ceil(area.width * scale), Math.ceil(area.height * scale));
  if (flip) mirror(sized);
  const ink = imageInk(sized, box) ?? refuse('the picture has nothing in it');
  const named = background && `the opaque background (${hexOf(background)})`;
  return {
    pieces: [{ ink, layers: [] }],
    box,
    painted: area,
    page: { x: 0, y: 0, width: given.width, height: given.height },
    found: [
      'One flat picture, as an image part.',
      ...(pixels !== given ? [`Removed ${named}. --keep-background keeps it.`] : []),
    ],
    warnings:
      named && pixels === given && removeBackground === undefined
        ? [`The pet will carry ${named} around. --remove-background clears it.`]
        : [],
  };
}

export async function readBitmapFile(
  bytes: Uint8Array,
  options: ReadOptions,
  flip: boolean,
  painter: SvgPainter,
): Promise<Drawing> {
  const bitmap = inspectBitmap(bytes) ?? refuse('the picture is damaged');
  if (Object.keys(options.parts ?? {}).length) refuse('a bitmap has no layers to give roles to');
  const { pixels, warnings } = await decodeBitmap(bytes, bitmap, painter);
  const drawing = readBitmap(pixels, options, flip);
  // A large picture was made smaller to be read.
  const zoom = Math.max(bitmap.width, bitmap.height) / Math.max(pixels.width, pixels.height);
  return {
    ...drawing,
    painted: scaled(drawing.painted, zoom),
    page: scaled(drawing.page, zoom),
    warnings: [...warnings, ...drawing.warnings],
  };
}
