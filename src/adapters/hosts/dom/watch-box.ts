import { watchSize } from '../../watch-size';
import { ancestorsOf, isElement } from './ancestors';

const SLACK = 1e-4;

/**
 * Calls back when an element moves, is resized or is clipped, with no polling. No observer reports moves, so an
 * IntersectionObserver is fitted tightly around the element: any move takes part of it outside.
 */
export function watchBox(element: Element, onChange: () => void, signal: AbortSignal): void {
  // A test's imitation of the DOM has no layout to watch.
  if (!globalThis.IntersectionObserver || !globalThis.ResizeObserver) return;
  const document = element.ownerDocument;
  let observer: IntersectionObserver | undefined;

  /** `share` is how much of the element its ancestors leave unclipped, and `seen` is that part. */
  function fence(share = 1, seen?: DOMRectReadOnly) {
    observer?.disconnect();
    if (signal.aborted) return;
    const box = element.getBoundingClientRect();
    const { top, right, bottom, left } = seen ?? box;
    const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
    const rootMargin = [top, clientWidth - right, clientHeight - bottom, left]
      .map((gap) => `${(seen ? 1 : 0) - Math.floor(gap)}px`)
      .join(' ');
    const threshold = [Math.max(0, share - SLACK), Math.min(1, share + SLACK)];
    observer = new IntersectionObserver(
      (entries) => {
        const { intersectionRatio: ratio, intersectionRect } = entries.at(-1) as IntersectionObserverEntry;
        const now = element.getBoundingClientRect();
        const moved = JSON.stringify(now) !== JSON.stringify(box);
        if (moved) changed();
        else if (Math.abs(ratio - share) > SLACK) {
          onChange();
          fence(ratio, ratio && ratio < 1 && !seen ? intersectionRect : undefined);
        }
      },
      { root: document, rootMargin, threshold },
    );
    observer.observe(element);
  }

  function changed() {
    onChange();
    fence();
  }

  watchSize(element, 'border-box', changed, signal);
  const window = document.defaultView;
  // A list that scrolls beside the element, as it does while text streams in, is no reason to measure.
  const onScroll = ({ target }: Event) => (!isElement(target) || ancestorsOf(element).includes(target)) && changed();
  window?.addEventListener('scroll', onScroll, { capture: true, passive: true, signal });
  window?.addEventListener('resize', changed, { signal });
  signal.addEventListener('abort', () => observer?.disconnect());
}
