// This module is loaded only for a character that has a skin.
import { memo } from '../../../engine/memo';
import type { Character } from '../../../ports/character';
import type { Frame } from '../../../ports/frame';
import {
  type Allowance,
  createFlipbook,
  type Drawing,
  type Flipbook,
  missOf,
  sceneWith,
} from '../../../render/skin/flipbook';
import { bentImage } from '../canvas/bent-image';
import { bitmapOf, decodeImages } from '../canvas/images';
import { hasSpareTime } from './spare-time';
import type { Stage } from './tree';

/** An agent goes round a few poses, and each has a few drawings. */
const KEPT_DRAWINGS = 32;
/** While script draws, the drawing changes no more often than this, as in a cartoon that is drawn on fours. */
const DRAWING_MS = 66;

/** Each drawing of a plan is a layer for the compositor, so a crowd and a passing movement have fewer. */
function allowanceFor({ size }: Frame, kind: 'loop' | 'journey' | 'crowd'): Allowance {
  const pixel = 100 / size;
  return {
    loop: { most: 8, slack: 0.6 * pixel },
    journey: { most: 5, slack: 2 * pixel },
    crowd: { most: 3, slack: 3 * pixel },
  }[kind];
}

const flipbooksOf = memo((_: Character) => new Map<number, Flipbook>());

/** A bent picture is as sharp as the screen needs, so there is a flipbook for each doubling of the size. */
function flipbookFor({ character, size }: Frame): Flipbook {
  const hasPictures = character.parts.some(({ image }) => image);
  const pixels = hasPictures ? 2 ** Math.ceil(Math.log2(size * devicePixelRatio)) : 0;
  const flipbooks = flipbooksOf(character);
  const flipbook =
    flipbooks.get(pixels) ??
    createFlipbook((image, mesh) => {
      const bitmap = bitmapOf(image);
      if (!bitmap) return image;
      const { picture, box } = bentImage(bitmap, image, mesh, pixels / 100);
      const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
      canvas.getContext('2d', { willReadFrequently: true })?.putImageData(picture, 0, 0);
      return { ...box, href: canvas.toDataURL() };
    }, KEPT_DRAWINGS);
  flipbooks.set(pixels, flipbook);
  return flipbook;
}

/** The stage of one pet with this character. It calls `redraw` when it can show the last frame better than it did. */
export async function stageFor(character: Character, redraw: () => void): Promise<Stage> {
  await decodeImages(character);
  let shown: { drawing: Drawing; flipbook: Flipbook; since: number } | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  return {
    sceneAt(frame) {
      clearTimeout(retry);
      const flipbook = flipbookFor(frame);
      const { slack } = allowanceFor(frame, 'loop');
      if (shown?.flipbook !== flipbook || missOf(shown.drawing, frame) > slack) {
        const now = performance.now();
        const isDue = !shown || frame.reducedMotion || now - shown.since >= DRAWING_MS;
        if (isDue && hasSpareTime()) shown = { drawing: flipbook.drawingFor(frame, slack), flipbook, since: now };
        // A pet that holds still gets no other frame.
        else retry = setTimeout(redraw, shown ? 2 * DRAWING_MS : 16);
      }
      return shown ? sceneWith(shown.drawing, frame) : [];
    },
    scenesOf: (frames, kind) =>
      flipbookFor(frames[0] as Frame).scenesOf(frames, allowanceFor(frames[0] as Frame, kind)),
  };
}
