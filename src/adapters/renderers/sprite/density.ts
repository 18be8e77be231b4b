/** Calls `listener` whenever the window moves to a screen of another density, or is zoomed, until `signal` aborts. */
export function watchDensity(window: Window | null, listener: () => void, signal: AbortSignal): void {
  // A query matches one density, so each change needs a new one. A simulated DOM may have no queries.
  const query = window?.matchMedia?.(`(resolution:${window.devicePixelRatio}dppx)`);
  const changed = () => {
    watchDensity(window, listener, signal);
    listener();
  };
  query?.addEventListener('change', changed, { once: true, signal });
}
