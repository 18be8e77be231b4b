/** The events after which a browser lets a page start sound. */
const GESTURES = ['pointerup', 'keydown'];

let shared: { readonly context: AudioContext; readonly life: AbortController; users: number } | undefined;

function openContext() {
  const context = new AudioContext();
  const life = new AbortController();
  // A context that is made before the user's first gesture is suspended, and does not start by itself.
  const resume = () => context.state === 'running' || context.resume().catch(() => {});
  for (const type of GESTURES) addEventListener(type, resume, { capture: true, signal: life.signal });
  return { context, life, users: 0 };
}

/** Lends the one audio context that all taps share. It closes when the last borrower has given it back. */
export function borrowContext(): { readonly context: AudioContext; giveBack(): void } {
  shared ??= openContext();
  const lent = shared;
  lent.users++;
  return {
    context: lent.context,
    giveBack() {
      if (--lent.users > 0) return;
      shared = undefined;
      lent.life.abort();
      void lent.context.close();
    },
  };
}
