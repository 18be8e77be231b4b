/**
 * Hears an element's size from the next display frame on, until the signal aborts. The page may have called us from a
 * resize observer of its own, and a browser reports an error to the page if another one starts in that same frame.
 */
export function watchSize(
  element: Element,
  box: ResizeObserverBoxOptions,
  onSize: ResizeObserverCallback,
  signal: AbortSignal,
): void {
  const observer = new ResizeObserver(onSize);
  const window = element.ownerDocument.defaultView ?? globalThis;
  const start = window.requestAnimationFrame(() => observer.observe(element, { box }));
  signal.addEventListener('abort', () => {
    window.cancelAnimationFrame(start);
    observer.disconnect();
  });
}
