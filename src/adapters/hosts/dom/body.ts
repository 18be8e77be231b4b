import { pathBounds } from '../../../engine/path';
import type { Frame } from '../../../ports/frame';
import type { Renderer } from '../../../ports/renderer';
import { type Nodes, style } from './nodes';

/** A pet that is away keeps a tip of at least this height to press, in pixels. */
const SMALLEST_TARGET = 24;
const TIP = 0.36;

/** Keeps the button on the pet, and the area that takes the pointer on its body. It draws no art. */
export function bodyRenderer(
  { button, art, hit }: Nodes,
  size: number,
  perched: boolean,
  hasOwnArt: () => boolean,
): Renderer {
  let placed = '';
  let shaped: unknown[] = [];
  style(art, { width: `${size}px`, height: `${size}px` });

  function shape({ character, facing, pose, sink }: Frame) {
    const hiding = pose === 'away';
    const dead = pose.endsWith('spawning');
    const held = pose === 'held';
    // The app's renderer may draw something taller than the character, such as a sprite.
    const fromTop = hiding || hasOwnArt();
    const key = [fromTop, character, facing, hiding, dead, held, sink > 0];
    if (key.every((value, i) => value === shaped[i])) return;
    shaped = key;
    const { x, y, width } = pathBounds(character.outline);
    style(button, { width: `${size}px`, height: `${hiding ? Math.max(SMALLEST_TARGET, size * TIP) : size}px` });
    style(art, { 'clip-path': sink > 0 ? 'inset(-100% -100% 0)' : 'none' });
    style(hit, {
      left: `${facing === 'right' ? x : 100 - x - width}%`,
      top: `${fromTop ? 0 : y}%`,
      width: `${width}%`,
      'pointer-events': dead ? 'none' : 'auto',
      // An inline pet cannot be dragged, so a swipe that starts on it still scrolls.
      'touch-action': perched && !hiding ? 'none' : 'manipulation',
      cursor: held ? 'grabbing' : perched && !hiding ? 'grab' : 'pointer',
    });
  }

  return {
    draw(frame) {
      shape(frame);
      const { x, y } = frame.position;
      const transform = perched ? `translate(${x - size / 2}px,${y}px)` : 'none';
      if (transform !== placed) style(button, { transform });
      placed = transform;
    },
    nextChange: () => Infinity,
  };
}
