import { stepNear } from '../../../engine/frame';
import { memo } from '../../../engine/memo';
import type { Frame } from '../../../ports/frame';
import type { Loop } from '../../../ports/renderer';
import { toShapes } from '../../../render/shapes';
import type { Context } from './draw';
import { areaOf, drawInArea, type Margins, marginsOf } from './margins';

/** A frame as a bitmap. */
export interface Print {
  readonly image: ImageBitmap;
  readonly margins: Margins;
}

/** A loop's steps as bitmaps, which all pets that look alike share. Copying one costs a tenth of painting it. */
export interface Album {
  /** The step nearest to the frame's time, with the frame's face and colours, and its bitmap if there is one. */
  find(frame: Frame, box: number): [step: Frame, print: Print | null];
  close(): void;
}

/** 32 MB. One breath of a 96 px pet takes about a fourteenth of that. */
const MOST_PIXELS = 2 ** 23;
/** A picture that no pet has shown for this long is dropped. */
const KEEP_MS = 10_000;

/** A picture is printed when it comes up a second time, which those of a blink or a morph seldom do. */
const pictures = /* @__PURE__ */ new Map<string, { print: Print | null; shownAt: number }>();
let pixels = 0;
let openAlbums = 0;
let sweptAt = 0;
let ids = 0;

export const idOf = /* @__PURE__ */ memo((_: object) => ids++);
const pixelsOf = ({ image }: Print) => image.width * image.height;

/** The same for frames whose bodies differ too little to see. */
const bodyOf = ({ character, face, pose, facing, altitude, sink, joints, swings, fx }: Frame): string =>
  JSON.stringify([idOf(character), idOf(face.style), pose, facing, altitude, sink, joints, swings, fx], (_, value) =>
    typeof value === 'number' ? Math.round(value * 512) : value,
  );

function printOf(frame: Frame, box: number): Print {
  const shapes = toShapes(frame);
  const margins = marginsOf(shapes);
  const area = areaOf(margins, box, frame.sink > 0);
  const canvas = new OffscreenCanvas(area.width, area.height);
  drawInArea(canvas.getContext('2d') as Context, area, box, shapes, frame.sink > 0);
  return { image: canvas.transferToImageBitmap(), margins };
}

function dropBefore(time: number): void {
  for (const [key, { print, shownAt }] of pictures) {
    if (shownAt >= time) continue;
    pictures.delete(key);
    if (print) pixels -= pixelsOf(print);
    print?.image.close();
  }
}

export function openAlbum(loop: Loop): Album {
  const steps = loop.frames().map((frame) => [frame, bodyOf(frame)] as const);
  openAlbums++;

  return {
    find({ time, face, colors }, box) {
      const now = performance.now();
      if (now - sweptAt > KEEP_MS / 2) {
        sweptAt = now;
        dropBefore(now - KEEP_MS);
      }
      const [body, bodyKey] = stepNear(loop, steps, time);
      const step = { ...body, face, colors };
      const { eye, eyes, lips, blush, openness, gaze } = face;
      const key = bodyKey + JSON.stringify([box, colors, eye, eyes, lips, Math.round(blush * 16), openness, gaze]);
      const known = pictures.get(key);
      let print = known?.print ?? null;
      if (known && !print && box > 0 && pixels + box * box < MOST_PIXELS) {
        print = printOf(step, box);
        pixels += pixelsOf(print);
      }
      pictures.set(key, { print, shownAt: now });
      return [step, print];
    },
    close() {
      if (!--openAlbums) dropBefore(Infinity);
    },
  };
}
