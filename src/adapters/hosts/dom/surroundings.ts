import type { Pet } from '../../../ports/pet';

/** Whether each view of a pet can be seen. */
const views = /* @__PURE__ */ new WeakMap<Pet, Map<AbortSignal, boolean>>();

/** Tells the pet whether any view of it can be seen, and whether the system asks for less motion. */
export function watchSurroundings(
  pet: Pet,
  element: Element,
  onScreen: (on: boolean) => void,
  signal: AbortSignal,
): void {
  const document = element.ownerDocument;
  const seen = views.get(pet) ?? new Map<AbortSignal, boolean>();
  views.set(pet, seen);
  let intersects = true;

  function report() {
    if (signal.aborted) seen.delete(signal);
    else seen.set(signal, intersects && !document.hidden);
    // With no view left the pet is headless again, and other renderers may be drawing it.
    pet.input({ type: 'visibility', visible: !seen.size || [...seen.values()].includes(true) });
  }

  // A test's imitation of the DOM may have neither observers nor media queries.
  const observer =
    globalThis.IntersectionObserver &&
    new IntersectionObserver((entries) => {
      intersects = !!entries.at(-1)?.isIntersecting;
      onScreen(intersects);
      report();
    });
  observer?.observe(element);
  document.addEventListener('visibilitychange', report, { signal });
  signal.addEventListener('abort', () => {
    observer?.disconnect();
    report();
  });
  report();

  const query = (document.defaultView as Window).matchMedia?.('(prefers-reduced-motion: reduce)');
  const reportMotion = () => pet.input({ type: 'reducedMotion', reduced: !!query?.matches });
  query?.addEventListener?.('change', reportMotion, { signal });
  reportMotion();
}
