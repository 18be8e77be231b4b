/** So many stills are drawn at once in one task, which is more than a screen shows of most lists. */
const DRAWN_AT_ONCE = 16;

const waiting = new WeakMap<Element, () => void>();
let observer: IntersectionObserver | undefined;
let drawnNow = 0;

function forget(element: Element): void {
  if (waiting.delete(element)) observer?.unobserve(element);
}

/**
 * Calls `draw` at once for the first few avatars of a task. The rest of a long list wait until they come near the
 * screen, which most never do. Returns a function that gives up.
 */
export function onFirstSight(element: Element, draw: () => void): () => void {
  if (!drawnNow++) {
    setTimeout(() => {
      drawnNow = 0;
    });
  }
  if (drawnNow <= DRAWN_AT_ONCE || !globalThis.IntersectionObserver) draw();
  else {
    const near = { rootMargin: '50%', scrollMargin: '200px' };
    observer ??= new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        waiting.get(target)?.();
        forget(target);
      }
    }, near);
    waiting.set(element, draw);
    observer.observe(element);
  }
  return () => forget(element);
}
