import { useLayoutEffect, useRef } from 'preact/hooks';

const LARGEST_FIT = 1.25;
const MARGIN_PX = 24;

/** Finds the largest zoom at which nothing overflows. The diagrams wrap as they shrink, so it must try and see. */
function zoomToFit(sheet: HTMLElement): void {
  const fitsAt = (zoom: number) => {
    sheet.style.setProperty('--zoom', `${zoom}`);
    return sheet.scrollWidth <= sheet.clientWidth && sheet.scrollHeight <= sheet.clientHeight;
  };
  let [small, large] = [0.05, LARGEST_FIT];
  if (fitsAt(large)) return;
  while (large - small > 0.01) {
    const middle = (small + large) / 2;
    if (fitsAt(middle)) small = middle;
    else large = middle;
  }
  fitsAt(small);
}

/** Scrolls the sheet alone. `scrollIntoView` would also move the page that holds the inspector. */
function reveal(sheet: HTMLElement, state: Element): void {
  const [view, box] = [sheet.getBoundingClientRect(), state.getBoundingClientRect()];
  const shift = (before: number, after: number) => Math.min(before - MARGIN_PX, Math.max(0, after + MARGIN_PX));
  sheet.scrollBy(
    shift(box.left - view.left, box.right - view.right),
    shift(box.top - view.top, box.bottom - view.bottom),
  );
}

/**
 * Zooms the sheet of diagrams, where 0 fits them all in it, and keeps the leading region's active state in view.
 * `shown` and `active` are texts that change when the diagrams, or that state, do.
 */
export function useSheet(zoom: number, shown: string, active: string) {
  const ref = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `shown` stands for what the sheet holds
  useLayoutEffect(() => {
    const sheet = ref.current as HTMLElement;
    if (zoom) return sheet.style.setProperty('--zoom', `${zoom}`);
    zoomToFit(sheet);
    const observer = new ResizeObserver(() => zoomToFit(sheet));
    observer.observe(sheet);
    return () => observer.disconnect();
  }, [zoom, shown]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these stand for where the active state is drawn
  useLayoutEffect(() => {
    const state = ref.current?.querySelector('[data-leading] .leaf[data-active]');
    if (ref.current && state) reveal(ref.current, state);
  }, [zoom, shown, active]);
  return ref;
}
