import type { Renderer } from '../../ports/renderer';
import { svgRenderer } from '../svg/renderer';

let asked = false;
let canvasRenderer: (() => Renderer) | undefined;

/** Only a page with a crowd pays for this code. If it does not load, the pets stay in SVG. */
function loadCanvas(): void {
  if (asked || typeof OffscreenCanvas !== 'function') return;
  asked = true;
  import('../canvas/renderer').then(
    (module) => ({ canvasRenderer } = module),
    () => {},
  );
}

/** SVG, or a canvas while the pet is in a crowd. */
export function defaultRenderer(): Renderer {
  let host: HTMLElement;
  let make = svgRenderer;
  let renderer = make();
  let offer: Parameters<NonNullable<Renderer['loop']>> = [null];

  return {
    mount(element) {
      host = element;
      renderer.mount?.(host);
    },
    loop(...next) {
      offer = next;
      if (next[1]) loadCanvas();
      renderer.loop?.(...next);
    },
    draw(frame) {
      const wanted = (offer[1] && canvasRenderer) || svgRenderer;
      if (wanted !== make) {
        renderer.dispose?.();
        make = wanted;
        renderer = make();
        renderer.mount?.(host);
        renderer.loop?.(...offer);
      }
      renderer.draw(frame);
    },
    nextChange: (frame) => renderer.nextChange?.(frame),
    dispose: () => renderer.dispose?.(),
  };
}
