import type { Colors } from '../../../../ports/character';
import type { PetSettings } from '../../../../ports/pet';
import { same } from '../../../../runtime/settings';
import type { Pose } from '../../../../vocabulary';
import { drawFrame } from '../../../renderers/canvas/draw';
import { decodeImages } from '../../../renderers/canvas/images';
import { watchTheme } from '../../../renderers/canvas/theme';
import { svgRenderer } from '../../../renderers/svg/renderer';
import { style } from '../style';
import type { Crop } from './framing';
import { stillFrame } from './portrait';

const MOST_KEPT = 32;
/** A bitmap has at least this many pixels to a CSS pixel, so that it stays sharp when the page is zoomed. */
const LEAST_DENSITY = 2;
/** This keeps a canvas out of the graphics card, where each of a long list would be a layer of its own. */
const IN_MEMORY = { willReadFrequently: true };

interface Still {
  readonly pose: Pose;
  readonly settings: Required<PetSettings>;
  readonly crop: Crop;
  /** The side of the pet's whole box, in pixels. */
  readonly box: number;
}

let kept: { key: unknown[]; colors: Colors; made: unknown }[] = [];

/** The avatars of a list look alike, so each still is made once. */
function shared<T>({ pose, settings, crop, box }: Still, density: number, make: () => T): T {
  const { character, face, expression, colors } = settings;
  const key = [character, face, expression, pose, box, crop.x, crop.y, crop.side, density];
  const found = kept.find((each) => key.every((part, i) => part === each.key[i]) && same(colors, each.colors));
  if (found) return found.made as T;
  const made = make();
  kept = [{ key, colors, made }, ...kept.slice(0, MOST_KEPT - 1)];
  return made;
}

function drawSvg(art: HTMLElement, still: Still): () => void {
  const original = shared(still, 0, () => {
    const [host, renderer] = [art.ownerDocument.createElement('span'), svgRenderer()];
    renderer.mount?.(host);
    renderer.draw(stillFrame(still.pose, still.settings, still.box));
    return host.firstElementChild as Element;
  });
  const copy = art.appendChild(original.cloneNode(true) as Element);
  return () => copy.remove();
}

function drawBitmap(art: HTMLElement, still: Still): () => void {
  const { pose, settings, crop, box } = still;
  const document = art.ownerDocument;
  const density = Math.max(LEAST_DENSITY, devicePixelRatio);
  const side = Math.round((box * crop.side * density) / 100);
  const createCanvas = () => Object.assign(document.createElement('canvas'), { width: side, height: side });
  const [canvas, probe] = [createCanvas(), document.createElement('span')];
  const theme = watchTheme(probe, paint, {});
  theme.watch(settings.character);
  style(canvas, { display: 'block', width: '100%', height: '100%', margin: 0 });
  art.after(canvas, probe);

  function paint() {
    const themed = { ...settings, colors: { ...settings.colors, ...theme.colors(settings.character) } };
    const pixels = shared({ ...still, settings: themed }, density, () => {
      const context = createCanvas().getContext('2d', IN_MEMORY) as CanvasRenderingContext2D | null;
      context?.scale(side / crop.side, side / crop.side);
      context?.translate(-crop.x, -crop.y);
      if (context) drawFrame(context, stillFrame(pose, themed, box));
      return context?.getImageData(0, 0, side, side);
    });
    if (pixels) (canvas.getContext('2d', IN_MEMORY) as CanvasRenderingContext2D | null)?.putImageData(pixels, 0, 0);
  }
  // Waiting also lets a whole list be added to the page before any of its styles are read.
  decodeImages(settings.character).then(() => canvas.parentNode && paint());
  return () => {
    canvas.remove();
    probe.remove();
  };
}

/**
 * Draws a still, and returns a function that takes it away. An imported drawing may have hundreds of shapes, so it is
 * painted once and its pixels are copied. A character of version 1 has only a few plain shapes, which are cloned.
 */
export const drawStill = (art: HTMLElement, still: Still): (() => void) =>
  (still.settings.character.version > 1 && globalThis.Path2D ? drawBitmap : drawSvg)(art, still);
