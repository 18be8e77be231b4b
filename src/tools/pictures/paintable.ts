import UPNG from 'upng-js';
import { cached, memo } from '../../engine/memo';
import type { PartImage } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import { type Shape, toShapes } from '../../render/shapes';
import { warpBitmap } from '../../render/skin/warp';
import { type SvgOptions, svgOfShapes } from '../../render/svg';
import { bytesOfDataUrl, dataUrlOf } from '../import/bitmap-file';
import { resample } from '../import/pixels';
import { encodePng } from './png';
import type { Pixels } from './resvg';

/** Bending softens a picture, so it is bent with this many pixels to each one that is drawn. */
const SHARPNESS = 1.6;

/** A picture's pixels, at most a given number across. */
export const pixelsOf = memo(({ href }: PartImage) => {
  const png = UPNG.decode((bytesOfDataUrl(href) as Uint8Array<ArrayBuffer>).buffer);
  const whole: Pixels = {
    width: png.width,
    height: png.height,
    data: new Uint8Array(UPNG.toRGBA8(png)[0] as ArrayBuffer),
  };
  const sizes = cached<Pixels>(4);
  return (width: number) =>
    width >= whole.width
      ? whole
      : sizes(`${width}`, () =>
          resample(whole, { ...whole, x: 0, y: 0 }, width, Math.ceil((whole.height * width) / whole.width)),
        );
});

export const isPng = ({ href }: PartImage): boolean => href.startsWith('data:image/png');

/** The shape with its picture bent, if it has a mesh. */
export function flattened(shape: Shape, pixelsPerUnit: number): Shape {
  const { mesh, image, ...plain } = shape;
  if (!mesh || !image || !isPng(image)) return shape;
  const source = pixelsOf(image)(Math.ceil(SHARPNESS * pixelsPerUnit * image.width));
  const { bitmap, box } = warpBitmap(source, image, mesh);
  return { ...plain, image: { ...box, href: dataUrlOf('png', encodePng(bitmap, 0, 0)) } };
}

/**
 * As `toSvg`, for resvg to draw with about `pixelsPerUnit` pixels to an art unit. A bent picture is bent here, since
 * resvg would decode it again for each of its triangles.
 */
export const paintableSvg = (frame: Frame, options: SvgOptions, pixelsPerUnit: number): string =>
  svgOfShapes(
    frame,
    toShapes(frame).map((shape) => flattened(shape, pixelsPerUnit)),
    options,
  );
