import type { Loop, Renderer } from '../../../ports/renderer';
import type { join, Member } from '../../renderers/canvas/crowd';
import { svgRenderer } from '../../renderers/svg/renderer';

let asked = false;
let crowd: { join: typeof join } | undefined;

/** Only a page with a crowd pays for this code. If it does not load, the pets stay in SVG. */
function loadCrowd(): void {
  if (asked || typeof OffscreenCanvas !== 'function') return;
  asked = true;
  import('../../renderers/canvas/crowd').then(
    (module) => {
      crowd = module;
    },
    () => {},
  );
}

/** SVG, or a canvas while the pet is in a crowd that looks like it. */
export function defaultRenderer(): Renderer {
  let host: HTMLElement;
  let make = svgRenderer;
  let renderer = make();
  let loop: Loop | null = null;
  let crowded: boolean | undefined;
  let member: Member | undefined;
  /** A loop is costly to take, so it is passed on at the draw, once the renderer for it is chosen. */
  let handed = true;

  return {
    mount(element) {
      host = element;
      renderer.mount?.(host);
    },
    loop(...offer) {
      [loop, crowded] = offer;
      member?.leave();
      member = undefined;
      if (crowded) loadCrowd();
      handed = !loop;
      if (!loop) renderer.loop?.(null);
    },
    draw(frame) {
      if (loop && crowded) member ??= crowd?.join(frame);
      // Between loops it stays as it is.
      const wanted = loop ? (member?.choice() ?? svgRenderer) : make;
      if (wanted !== make) {
        renderer.dispose?.();
        make = wanted;
        renderer = make();
        renderer.mount?.(host);
        handed = false;
      }
      if (!handed) renderer.loop?.(loop, crowded);
      handed = true;
      renderer.draw(frame);
    },
    nextChange: (frame) => renderer.nextChange?.(frame),
    dispose() {
      member?.leave();
      renderer.dispose?.();
    },
  };
}
