import { memo } from '../../../engine/memo';
import type { PartImage } from '../../../ports/character';
import type { Triangle } from '../../../render/paint';
import { warpBitmap } from '../../../render/skin/warp';
import type { Context } from './draw';

/** Bending softens a picture, so it is bent with this many pixels to each one on the screen. */
const SHARPNESS = 1.4;

function scratch(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
}

/** A picture is kept at a few sizes, and each is this much smaller than the last. */
const SHRINK = 1.26;

/** A picture's pixels at its own size, or some steps smaller. */
const pixelsOf = memo((bitmap: ImageBitmap) => {
  const sizes: ImageData[] = [];
  return (steps: number): ImageData => {
    if (sizes[steps]) return sizes[steps];
    const [width, height] = [Math.ceil(bitmap.width / SHRINK ** steps), Math.ceil(bitmap.height / SHRINK ** steps)];
    const context = scratch(width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, width, height);
    sizes[steps] = context.getImageData(0, 0, width, height);
    return sizes[steps];
  };
});

/**
 * A picture through its mesh, for a screen with `scale` pixels to an art unit. One pass over the pixels is quicker than
 * a clip for each triangle, and leaves no seams.
 */
export function bentImage(bitmap: ImageBitmap, image: PartImage, mesh: readonly Triangle[], scale: number) {
  const wanted = Math.max(1, SHARPNESS * scale * image.width);
  const source = pixelsOf(bitmap)(Math.max(0, Math.round(Math.log(bitmap.width / wanted) / Math.log(SHRINK))));
  const { bitmap: bent, box } = warpBitmap(source, image, mesh);
  return { picture: new ImageData(bent.data, bent.width, bent.height), box };
}

export function drawBentImage(
  context: Context,
  bitmap: ImageBitmap,
  image: PartImage,
  mesh: readonly Triangle[],
): void {
  const { a, b } = context.getTransform();
  const { picture, box } = bentImage(bitmap, image, mesh, Math.hypot(a, b));
  const sheet = scratch(picture.width, picture.height);
  sheet.putImageData(picture, 0, 0);
  context.drawImage(sheet.canvas, box.x, box.y, box.width, box.height);
}
