import { paletteOf } from '../../../engine/characters/base-palette';
import { wrap } from '../../../engine/math';
import type { Frame } from '../../../ports/frame';
import type { Rect } from '../../../ports/geometry';
import type { SpriteArt } from '../../../render/sprite/art';
import { BADGE_DOTS, badgeAt, CORNER } from '../../../render/sprite/badges';
import { enlarge } from '../../../render/sprite/enlarge';
import { badgeOf, type Overlay, overlayShapes } from '../../../render/sprite/overlay';
import { intoBounds } from '../../../render/sprite/stage';
import { drawShapes } from '../canvas/draw';
import type { Sketch } from './surface';

/** Where effects are, in art units, when they are not a badge. */
const PICTURE: Rect = { x: -10, y: -16, width: 120, height: 120 };
/** Art with this many logical pixels across its box has its badges enlarged to match. */
const FINE_ART = 48;
const STEADY_MS = 1000 / 15;

/** A sketch, and the milliseconds until it changes. */
type Timed = [sketch: Sketch | null, wait: number];

/** `rect`, moved as far as the corner must be to stay on the stage. */
function inView(frame: Frame, rect: Rect, drop: number): Rect {
  const { x, y } = intoBounds(frame, { ...CORNER, y: CORNER.y + drop });
  return { ...rect, x: rect.x + x, y: rect.y + drop + y };
}

function sketchBadge(art: SpriteArt, frame: Frame, overlay: Overlay, sink: number): Timed {
  const badge = badgeOf(frame, overlay);
  if (!badge) return [null, Infinity];
  const { dots, wait } = badgeAt(badge.name, badge.value, frame.reducedMotion ? 0 : frame.time);
  const isFine = art.size / art.grid >= FINE_ART;
  const paint = (context: CanvasRenderingContext2D) => {
    const colors = paletteOf({ palette: {} }, frame.colors);
    for (const { x, y, ink } of isFine ? enlarge(dots) : dots) {
      context.fillStyle = colors[ink] ?? '';
      context.fillRect(x, y, 1, 1);
    }
  };
  const side = BADGE_DOTS * (isFine ? 2 : 1);
  const rect = inView(frame, CORNER, sink);
  return [{ rect, width: side, height: side, smooth: false, content: [dots, frame.colors], paint }, wait];
}

function sketchMarks(frame: Frame, overlay: Overlay, sink: number): Timed {
  if (!overlay.effects.length && !overlay.tick) return [null, Infinity];
  const side = Math.ceil((frame.size * (globalThis.devicePixelRatio || 1) * PICTURE.width) / 100);
  const paint = (context: CanvasRenderingContext2D) => {
    context.scale(side / PICTURE.width, side / PICTURE.height);
    context.translate(-PICTURE.x, -PICTURE.y - frame.sink);
    drawShapes(context, overlayShapes(frame, overlay), false);
  };
  const content = [overlay.effects, overlay.tick?.transform, frame.colors];
  const sketch = { rect: inView(frame, PICTURE, sink), width: side, height: side, smooth: true, content, paint };
  return [sketch, overlay.effects.length ? STEADY_MS - wrap(frame.time, STEADY_MS) : Infinity];
}

/** What is drawn over the art: a badge in pixels for pixel art, and else the drawn pet's own effects. */
export const sketchOverlay = (art: SpriteArt, frame: Frame, overlay: Overlay, sink: number): Timed =>
  art.smooth ? sketchMarks(frame, overlay, sink) : sketchBadge(art, frame, overlay, sink);
