import type { Point } from '../../../ports/geometry';

/** The eyes blend from one gaze to the next, so five or six a second look continuous. */
const GAZE_MS = 180;
const CROWD = 3;

/** Hears where the pointer is in the viewport, or nothing when it has left the page. Returns the x of the pet there. */
type Watcher = (point?: Point) => number;

interface Audience {
  readonly watchers: Set<Watcher>;
  readonly listening: AbortController;
}

/** All the pets in a window share one listener, and there is none while no pet is on screen. */
const audiences = new WeakMap<Window, Audience>();

function listenTo(window: Window): Audience {
  const watchers = new Set<Watcher>();
  const listening = new AbortController();
  const { signal } = listening;
  let latest: PointerEvent | undefined;
  let told: PointerEvent | undefined;
  let timer = 0;
  /** The nearest pets on either side of the pointer when they were last told. */
  let [left, right] = [-Infinity, Infinity];

  function tell() {
    window.clearTimeout(timer);
    timer = 0;
    if (latest === told) return;
    told = latest;
    timer = window.setTimeout(tell, GAZE_MS);
    const point = told && { x: told.clientX, y: told.clientY };
    [left, right] = [-Infinity, Infinity];
    for (const watcher of watchers) {
      const x = watcher(point);
      // Waving the pointer across a pet makes it dizzy, which a slow sample would miss. Nobody waves at a crowd.
      if (!point || watchers.size > CROWD) continue;
      if (x < point.x) left = Math.max(left, x);
      else right = Math.min(right, x);
    }
  }

  function hear(event?: PointerEvent) {
    if (event?.pointerType === 'touch') return;
    latest = event;
    const x = event?.clientX ?? left;
    if (timer && (x < left || x > right)) tell();
    // After a pause, the first move is answered at once.
    else timer ||= window.setTimeout(tell);
  }

  window.addEventListener('pointermove', hear, { capture: true, passive: true, signal });
  window.document.documentElement.addEventListener('mouseleave', () => hear(), { signal });
  signal.addEventListener('abort', () => window.clearTimeout(timer));
  return { watchers, listening };
}

/** Tells `look` of the pointer a few times a second, while it is enabled and until the signal aborts. */
export function followPointer(window: Window, watcher: Watcher, signal: AbortSignal): { enable(on: boolean): void } {
  function enable(on: boolean) {
    const audience = audiences.get(window);
    if (on && !signal.aborted) {
      const joined = audience ?? listenTo(window);
      audiences.set(window, joined);
      joined.watchers.add(watcher);
    } else if (audience?.watchers.delete(watcher) && !audience.watchers.size) {
      audience.listening.abort();
      audiences.delete(window);
    }
  }
  signal.addEventListener('abort', () => enable(false));
  return { enable };
}
