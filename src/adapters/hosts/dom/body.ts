import { pathBounds } from '../../../engine/path';
import { POSE_TABLE } from '../../../engine/poses';
import type { Frame } from '../../../ports/frame';
import type { Point } from '../../../ports/geometry';
import type { Journey, Renderer } from '../../../ports/renderer';
import { withPause } from '../../pause';
import type { Nodes } from './nodes';
import { square, style } from './style';

/** A pet that is away keeps a tip of at least this height to press, in pixels. */
const SMALLEST_TARGET = 24;
const TIP = 0.36;

interface Body {
  size: number;
  /** Where the point between its feet is on this view's stage. */
  locate(frame: Frame): Point;
  canBeDragged(): boolean;
  hasOwnArt(): boolean;
  /** Hears that a walk has ended. */
  onArrive(): void;
}

/** Keeps the button on the pet, and the area that takes the pointer on its body. It draws no art. */
export function bodyRenderer({ button, art, hit }: Nodes, body: Body): Renderer {
  const { size } = body;
  let placed = '';
  let shaped: unknown[] = [];
  let walking: boolean | undefined;
  let journey: Journey | null = null;
  /** Null for a journey on the spot, such as a splat. */
  let animation: Animation | null | undefined;
  style(art, square(size));

  function shape({ character, facing, pose, sink }: Frame) {
    const { sunkTo, fades, wriggles } = POSE_TABLE[pose];
    const hiding = sunkTo === 'crown';
    const draggable = body.canBeDragged() && !hiding;
    // The app's renderer may draw something taller than the character, such as a sprite.
    const fromTop = hiding || body.hasOwnArt();
    const key = [fromTop, character, facing, hiding, fades, wriggles, draggable, sink > 0];
    if (key.every((value, i) => value === shaped[i])) return;
    shaped = key;
    const { x, y, width } = pathBounds(character.outline);
    const mirrored = facing === 'left' && character.mirror !== false;
    style(button, { width: `${size}px`, height: `${hiding ? Math.max(SMALLEST_TARGET, size * TIP) : size}px` });
    style(art, { 'clip-path': sink > 0 ? 'inset(-100% -100% 0)' : 'none' });
    style(hit, {
      left: `${mirrored ? 100 - x - width : x}%`,
      top: `${fromTop ? 0 : y}%`,
      width: `${width}%`,
      'pointer-events': fades ? 'none' : 'auto',
      // A swipe that starts on a pet that cannot be dragged still scrolls.
      'touch-action': draggable ? 'none' : 'manipulation',
      cursor: draggable ? (wriggles ? 'grabbing' : 'grab') : 'pointer',
    });
  }

  function transformAt(frame: Frame) {
    const { x, y } = body.locate(frame);
    // With `bottom: 0` in place of the 100%, Chromium would count leaving the top layer as a layout shift.
    return `translate(${x - size / 2}px,${y}px) translateY(-100%)`;
  }

  function setOff(next: Journey, time: number): Animation | null {
    const { frames, duration } = withPause(next);
    const transform = frames.map(transformAt);
    if (transform.every((each) => each === transform[0])) return null;
    // An important declaration would outrank the animation.
    button.style.removeProperty('transform');
    placed = transform.at(-1) as string;
    const started = button.animate({ transform }, { duration, fill: 'both' });
    started.startTime = Number(started.timeline?.currentTime) - (time - next.start);
    // Imitations of the DOM report a cancelled animation as an unhandled rejection.
    started.finished?.catch(() => {});
    return started;
  }

  function travel(next: Journey | null) {
    // The next draw may be a while off, and until then the button stays where the journey ends.
    if (animation) style(button, { transform: placed });
    animation?.cancel();
    animation = undefined;
    journey = next;
  }

  return {
    draw(frame) {
      shape(frame);
      if (walking && !frame.walking) queueMicrotask(body.onArrive);
      walking = frame.walking;
      if (journey && animation === undefined) animation = setOff(journey, frame.time);
      if (animation) return;
      const transform = transformAt(frame);
      if (transform !== placed) style(button, { transform });
      placed = transform;
    },
    nextChange: () => Infinity,
    // Without Web Animations, as in jsdom, each frame of a journey is drawn.
    ...('animate' in button && { travel }),
    dispose: () => travel(null),
  };
}
