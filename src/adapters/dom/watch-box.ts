import { clamp } from '../../engine/math';

const SLACK = 1e-4;

/**
 * Calls back when an element moves or is resized, with no polling. No observer reports moves, so an
 * IntersectionObserver is fitted tightly around the element: any move takes part of it outside.
 */
export function watchBox(element: Element, onChange: () => void, signal: AbortSignal): void {
  const document = element.ownerDocument;
  let observer: IntersectionObserver | undefined;

  /** `share` is how much of the element its ancestors leave unclipped. */
  function fence(share = 1) {
    observer?.disconnect();
    if (signal.aborted) return;
    const { top, right, bottom, left, width, height } = element.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
    const rootMargin = [top, clientWidth - right, clientHeight - bottom, left]
      .map((gap) => `${-Math.floor(gap)}px`)
      .join(' ');
    const threshold = [share - SLACK, share + SLACK].map((ratio) => clamp(ratio, 0, 1));
    observer = new IntersectionObserver(
      (entries) => {
        const ratio = entries.at(-1)?.intersectionRatio ?? 0;
        const now = element.getBoundingClientRect();
        const moved = now.top !== top || now.left !== left || now.width !== width || now.height !== height;
        if (moved) changed();
        else if (Math.abs(ratio - share) > SLACK) fence(ratio);
      },
      { root: document, rootMargin, threshold },
    );
    observer.observe(element);
  }

  function changed() {
    onChange();
    fence();
  }

  const sizes = new ResizeObserver(changed);
  sizes.observe(element, { box: 'border-box' });
  const window = document.defaultView;
  for (const type of ['scroll', 'resize'])
    window?.addEventListener(type, changed, { capture: true, passive: true, signal });
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    observer?.disconnect();
  });
}
