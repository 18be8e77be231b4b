// This module is loaded only for a character that has a skin, eyes of its own, or a drawing for each mood.
import { clamp } from '../../../engine/math';
import { cached, memo } from '../../../engine/memo';
import type { Character } from '../../../ports/character';
import type { Frame } from '../../../ports/frame';
import { sceneOf } from '../../../render/scene/scene';
import { figureOf } from '../../../render/skin/figure';
import {
  type Allowance,
  createFlipbook,
  type Drawing,
  type Flipbook,
  missOf,
  sceneWith,
  unbentSceneOf,
} from '../../../render/skin/flipbook';
import { bentImage } from '../canvas/bent-image';
import { bitmapOf, decodeImages, imagesOf } from '../canvas/images';
import { type Job, SPARE_MS, workOn } from './spare-time';
import type { PlanKind, Stage } from './tree';

/** An agent goes round a few poses. Each has only a few drawings, whose transforms would otherwise rock the feet. */
const FLIPBOOK = { capacity: 40, footWeight: 6 };
const KEPT_SIZES = 16;
/** While script draws, the drawing changes no more often than this, as in a cartoon that is drawn on fours. */
const DRAWING_MS = 66;
/** A drawing that was begun for a frame this long ago is no longer wanted. */
const STALE_MS = 500;
/** The share of a display frame that first drawings may take, and how far one may miss, in art units. */
const FIRST_DRAWING_MS = 14;
const FIRST_SLACK = 100;

/**
 * The most drawings that a plan has, the most parts in all of them, and the miss in pixels that needs no other drawing.
 * Each drawing is a layer, and a blink makes the browser go over the parts of them all. So a crowd, a passing movement
 * and an intricate character have fewer.
 */
const ALLOWANCES = {
  loop: { drawings: [2, 12], parts: 300, pixels: 0.7 },
  journey: { drawings: [2, 4], parts: 300, pixels: 2 },
  crowd: { drawings: [1, 3], parts: 90, pixels: 3 },
} as const;

function allowanceFor({ size, character }: Frame, kind: PlanKind): Allowance {
  const { drawings, parts, pixels } = ALLOWANCES[kind];
  return {
    isCareful: true,
    most: clamp(Math.floor(parts / character.parts.length), drawings[0], drawings[1]),
    slack: (100 * pixels) / size,
  };
}

const flipbooksOf = memo((_: Character) => cached<Flipbook>(KEPT_SIZES));

/** A bent picture is as sharp as the screen needs, so there is a flipbook for each third of a doubling of the size. */
function flipbookFor({ character, size }: Frame): Flipbook {
  const hasPictures = imagesOf(character).length > 0;
  const wanted = size * Math.max(1.5, devicePixelRatio);
  const pixels = hasPictures ? 2 ** (Math.ceil(3 * Math.log2(wanted)) / 3) : 0;
  return flipbooksOf(character)(`${pixels}`, () =>
    createFlipbook((image, mesh) => {
      const bitmap = bitmapOf(image);
      if (!bitmap) return image;
      const { picture, box } = bentImage(bitmap, image, mesh, pixels / 100);
      const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
      canvas.getContext('2d', { willReadFrequently: true })?.putImageData(picture, 0, 0);
      return { ...box, href: canvas.toDataURL() };
    }, FLIPBOOK),
  );
}

/** A character with no skin is not bent, so it needs no drawings. */
const RIGID: Stage = {
  sceneAt: sceneOf,
  *scenesOf(frames) {
    yield;
    return frames.map(sceneOf);
  },
};

/** The stage of one pet with this character. It calls `redraw` when it can show the last frame better than it did. */
export async function stageFor(character: Character, redraw: () => void): Promise<Stage> {
  if (!character.skin && !character.drawings) return RIGID;
  await decodeImages(character);
  let shown: { drawing: Drawing; flipbook: Flipbook; since: number } | undefined;
  let next: Job<Drawing> | undefined;
  let lastAskedAt = 0;
  let lastFigure = character;
  let retry: ReturnType<typeof setTimeout> | undefined;

  return {
    sceneAt(frame, crowded) {
      clearTimeout(retry);
      const figure = figureOf(frame);
      if (figure !== lastFigure) [shown, next, lastFigure] = [undefined, undefined, figure];
      if (figure !== character && !figure.skin) return unbentSceneOf(frame);
      const flipbook = flipbookFor(frame);
      const { slack } = allowanceFor(frame, crowded ? 'crowd' : 'loop');
      const isGood = () => shown?.flipbook === flipbook && missOf(shown.drawing, frame) <= slack;
      const now = performance.now();
      if (isGood() || now - lastAskedAt > STALE_MS) next = undefined;
      lastAskedAt = now;
      if (!isGood() && (!shown || frame.reducedMotion || now - shown.since >= DRAWING_MS)) {
        // A pet that shows nothing yet comes before the others, and takes any drawing that a pet like it has.
        next ??= { work: flipbook.drawingFor(frame, shown ? slack : FIRST_SLACK) };
        const drawing = workOn(next, shown ? SPARE_MS : FIRST_DRAWING_MS);
        if (drawing) [shown, next] = [{ drawing, flipbook, since: now }, undefined];
      }
      // A pet that holds still gets no other frame.
      if (!isGood()) retry = setTimeout(redraw, next ? 16 : 2 * DRAWING_MS);
      if (shown) return sceneWith(shown.drawing, frame);
      // Bending can wait for spare time, but the mood that shows has to be the right one at once.
      return character.drawings ? unbentSceneOf(frame) : [];
    },
    scenesOf: (frames, kind) =>
      flipbookFor(frames[0] as Frame).scenesOf(frames, allowanceFor(frames[0] as Frame, kind)),
  };
}
