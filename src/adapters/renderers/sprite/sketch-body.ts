import type { Frame } from '../../../ports/frame';
import { inPalette } from '../../../render/sprite/art';
import { type Eyes, type Layer, layersOf } from '../../../render/sprite/layers';
import type { Selection } from '../../../render/sprite/select';
import { frameRect } from '../../../render/sprite/stage';
import type { Outfit } from './appearance';
import type { Bitmap, PackContents } from './pack';
import type { Sketch } from './surface';

function paintLayer(context: CanvasRenderingContext2D, { from, to, flipped, hole }: Layer, picture?: Bitmap): void {
  context.save();
  if (hole) {
    context.beginPath();
    for (const { x, y, width, height } of [to, hole]) context.rect(x, y, width, height);
    context.clip('evenodd');
  }
  if (flipped) context.transform(-1, 0, 0, 1, 2 * to.x + to.width, 0);
  if (picture && from)
    context.drawImage(picture, from.x, from.y, from.width, from.height, to.x, to.y, to.width, to.height);
  else context.fillRect(to.x, to.y, to.width, to.height);
  context.restore();
}

export function sketchBody(
  { art, sheet }: PackContents,
  frame: Frame,
  selection: Selection,
  eyes: Eyes,
  outfit: Outfit,
): Sketch {
  const { palette, worn } = outfit;
  const layers = layersOf(art, selection, eyes, worn?.accessory);
  const { width, height } = selection.animation;
  const rect = frameRect(art, selection);
  // Room for a hat that is taller than the frame allows for.
  const headroom = worn ? (worn.accessory.cellSize ?? 64) / 2 : 0;
  const rise = (100 * headroom) / art.size;
  const shown = (frame.size * (globalThis.devicePixelRatio || 1)) / art.size;
  // Pixel art keeps its own size and is enlarged by CSS, unless that would drop logical pixels,
  // or shrink some of them to one screen pixel and others to two.
  const perPixel = shown * art.grid;
  const smooth = art.smooth || (shown < 1 && perPixel < 2 && perPixel !== 1);
  // Down to half size the browser shrinks it well, and pixel art is then resampled only once.
  const scale = smooth && (art.smooth || shown < 0.5) ? Math.min(1, shown) : 1;
  return {
    rect: { ...rect, y: rect.y - rise, height: rect.height + rise },
    width: Math.ceil(width * scale),
    height: Math.ceil((height + headroom) * scale),
    smooth,
    content: [layers, palette],
    paint(context) {
      context.scale(context.canvas.width / width, context.canvas.height / (height + headroom));
      context.translate(0, headroom);
      context.fillStyle = art.palettes.get(palette) ?? '';
      for (const layer of layers) {
        const { image } = layer;
        const picture = worn && image === worn.accessory.atlas ? worn.atlas : image && sheet(inPalette(image, palette));
        paintLayer(context, layer, picture || undefined);
      }
    },
  };
}
