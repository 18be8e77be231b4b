import { BASE_PALETTE } from '../../../engine/characters/base-palette';
import { wrap } from '../../../engine/math';
import type { Fx } from '../../../ports/face';
import type { Frame } from '../../../ports/frame';
import type { Rect } from '../../../ports/geometry';
import { toShapes } from '../../../render/shapes';
import { BADGE_DOTS, badgeAt } from '../../../render/sprite/badges';
import { intoBounds } from '../../../render/sprite/stage';
import { drawShapes } from '../canvas/draw';
import type { Sketch } from './surface';

const DOT = 100 / 24;
/** Where effects are, in art units: the upper right corner, and for some the whole picture. */
const CORNER: Rect = { x: 16 * DOT, y: -4 * DOT, width: BADGE_DOTS * DOT, height: BADGE_DOTS * DOT };
const PICTURE: Rect = { x: -10, y: -16, width: 120, height: 120 };
const STEADY_MS = 1000 / 15;

/** A sketch, and the milliseconds until it changes. */
type Timed = [sketch: Sketch, wait: number];

/** `rect`, moved as far as the corner must be to stay on the stage. */
function inView(frame: Frame, rect: Rect, drop: number): Rect {
  const { x, y } = intoBounds(frame, { ...CORNER, y: CORNER.y + drop });
  return { ...rect, x: rect.x + x, y: rect.y + drop + y };
}

/** There is room for one badge, and the last effect is the status's. */
export function sketchBadge(frame: Frame, effects: readonly Fx[], sink: number): Timed {
  const { dots, wait } = badgeAt(effects.at(-1) as Fx, frame.reducedMotion ? 0 : frame.time);
  const colors = { ...BASE_PALETTE, ...frame.colors };
  const paint = (context: CanvasRenderingContext2D) => {
    for (const { x, y, ink } of dots) {
      context.fillStyle = colors[ink] ?? '';
      context.fillRect(x, y, 1, 1);
    }
  };
  const rect = inView(frame, CORNER, sink);
  return [{ rect, width: BADGE_DOTS, height: BADGE_DOTS, smooth: false, content: [dots, frame.colors], paint }, wait];
}

/** The drawn pet's own effects, for art that is not made of pixels. */
export function sketchMarks(frame: Frame, effects: readonly Fx[], sink: number): Timed {
  const side = Math.ceil((frame.size * (globalThis.devicePixelRatio || 1) * PICTURE.width) / 100);
  const paint = (context: CanvasRenderingContext2D) => {
    context.scale(side / PICTURE.width, side / PICTURE.height);
    context.translate(-PICTURE.x, -PICTURE.y - frame.sink);
    const shapes = toShapes({ ...frame, fx: effects, character: { ...frame.character, parts: [] } });
    drawShapes(
      context,
      shapes.filter(({ layer }) => layer.startsWith('fx:')),
      false,
    );
  };
  const rect = inView(frame, PICTURE, sink);
  const sketch = { rect, width: side, height: side, smooth: true, content: [effects, frame.colors], paint };
  return [sketch, STEADY_MS - wrap(frame.time, STEADY_MS)];
}
