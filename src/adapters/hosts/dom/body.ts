import { pathBounds } from '../../../engine/path';
import type { Frame } from '../../../ports/frame';
import type { Journey, Renderer } from '../../../ports/renderer';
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
  let journey: Journey | null = null;
  let animation: Animation | undefined;
  style(art, { width: `${size}px`, height: `${size}px` });

  function shape({ character, facing, pose, sink }: Frame) {
    const hiding = pose === 'away';
    const dead = pose === 'spawning' || pose === 'despawning';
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

  const transformAt = ({ position: { x, y } }: Frame) => `translate(${x - size / 2}px,${y}px)`;

  function setOff({ start, duration, frames }: Journey, time: number) {
    // An important declaration would outrank the animation.
    button.style.removeProperty('transform');
    placed = '';
    animation = button.animate({ transform: frames().map(transformAt) }, { duration, fill: 'both' });
    animation.startTime = Number(animation.timeline?.currentTime) - (time - start);
    // Imitations of the DOM report a cancelled animation as an unhandled rejection.
    animation.finished?.catch(() => {});
  }

  function travel(next: Journey | null) {
    animation?.cancel();
    animation = undefined;
    journey = perched ? next : null;
  }

  return {
    draw(frame) {
      shape(frame);
      if (journey) return animation ? undefined : setOff(journey, frame.time);
      const transform = perched ? transformAt(frame) : 'none';
      if (transform !== placed) style(button, { transform });
      placed = transform;
    },
    nextChange: () => Infinity,
    // Without Web Animations, as in jsdom, each frame of a journey is drawn.
    ...('animate' in button && { travel }),
    dispose: () => travel(null),
  };
}
