import type { Pet } from '../../../../ports/pet';
import { portOf } from '../../../../runtime/probe';
import { followReducedMotion, watchOnScreen } from '../sight';
import { joinViews, type Membership } from '../views';

/**
 * Tells the pet whether its avatar can be seen, and watches for that only while it matters. The returned function
 * takes whether it matters now, and says whether the avatar is seen.
 */
export function trackSight(pet: Pet, root: HTMLElement, onChange: () => void, signal: AbortSignal) {
  const { clock } = portOf(pet);
  const document = root.ownerDocument;
  let membership: Membership | undefined;
  let watching: AbortController | undefined;
  let matters = false;
  let seen = false;

  function setSeen(next: boolean) {
    seen = next;
    membership ??= joinViews(pet, { placement: 'avatar', seen: false });
    membership.setSeen(seen);
  }

  function watch({ signal }: AbortController) {
    // A test's imitation of the DOM may have no observers.
    let onScreen = !globalThis.IntersectionObserver;
    const report = (on = onScreen) => {
      onScreen = on;
      setSeen(on && !document.hidden);
      onChange();
    };
    watchOnScreen(root, report, signal);
    document.addEventListener('visibilitychange', () => report(), { signal });
    followReducedMotion(pet, document.defaultView as Window, signal);
    if (onScreen) setSeen(!document.hidden);
  }

  function stopUnlessItMatters() {
    if (matters || !watching || signal.aborted) return;
    watching.abort();
    watching = undefined;
    setSeen(false);
  }

  // Stopping the pet's timers costs more than all the rest, so a long list does not make the page wait for it.
  const joining = clock.setTimeout(() => setSeen(seen), 0);
  signal.addEventListener('abort', () => {
    watching?.abort();
    clock.clearTimeout(joining);
    membership?.leave();
  });

  return (next: boolean): boolean => {
    matters = next;
    // The commands that come with a state, such as the celebration of a finish, may make it matter again.
    if (watching) queueMicrotask(stopUnlessItMatters);
    else if (matters) {
      watching = new AbortController();
      watch(watching);
    }
    return seen;
  };
}
