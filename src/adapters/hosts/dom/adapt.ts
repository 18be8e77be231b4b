import type { Frame } from '../../../ports/frame';
import type { Journey, Loop, Renderer } from '../../../ports/renderer';

/** Changes each frame on its way to a renderer, those of loops and journeys too, whenever `when` says so. */
export function adaptRenderer(renderer: Renderer, change: (frame: Frame) => Frame, when = () => true): Renderer {
  function adapt<Plan extends Loop | Journey>(plan: Plan | null): Plan | null {
    if (!plan || !when()) return plan;
    const at = 'at' in plan && { at: (time: number) => change(plan.at(time)) };
    return { ...plan, frames: () => plan.frames().map(change), ...at };
  }
  return {
    overlays: renderer.overlays,
    draw: (frame) => renderer.draw(when() ? change(frame) : frame),
    play: renderer.play?.bind(renderer),
    nextChange: renderer.nextChange?.bind(renderer),
    loop: renderer.loop && ((loop, crowded) => renderer.loop?.(adapt(loop), crowded)),
    travel: renderer.travel && ((journey, crowded) => renderer.travel?.(adapt(journey), crowded)),
    dispose: renderer.dispose?.bind(renderer),
  };
}

/** A frame as a view shows it that does not set the pet's stage: at its own size, upright, and going nowhere. */
export const standing = (frame: Frame, size: number): Frame => ({
  ...frame,
  size,
  position: { x: size / 2, y: size },
  bounds: null,
  rotation: 0,
  altitude: 0,
});
