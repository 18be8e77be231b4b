import type { Pet } from '../../../ports/pet';

/** Hears whether an element is in the window, until the signal aborts. */
export function watchOnScreen(element: Element, onChange: (onScreen: boolean) => void, signal: AbortSignal): void {
  // A test's imitation of the DOM may have no observers.
  if (!globalThis.IntersectionObserver) return;
  const observer = new IntersectionObserver((entries) => onChange(!!entries.at(-1)?.isIntersecting));
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}

/**
 * Calls back when the tab, or the `visibility` that `probe` inherits, may have changed. No observer reports the
 * second, so the probe has a transition on that property.
 */
export function watchVisibility(probe: HTMLElement, onChange: () => void, signal: AbortSignal): void {
  probe.ownerDocument.addEventListener('visibilitychange', onChange, { signal });
  for (const type of ['transitionrun', 'transitionstart', 'transitionend', 'transitioncancel']) {
    const hear = (event: Event) => {
      // The page may be waiting for the end of a transition of its own.
      event.stopPropagation();
      if (type === 'transitionend') onChange();
    };
    probe.addEventListener(type, hear, { signal });
  }
}

export const isVisible = (element: Element): boolean =>
  !element.ownerDocument.hidden && getComputedStyle(element).visibility !== 'hidden';

/** Tells the pet whether the system asks for less motion. */
export function followReducedMotion(pet: Pet, window: Window, signal: AbortSignal): void {
  const query = window.matchMedia?.('(prefers-reduced-motion: reduce)');
  const report = () => pet.input({ type: 'reducedMotion', reduced: !!query?.matches });
  query?.addEventListener?.('change', report, { signal });
  report();
}
