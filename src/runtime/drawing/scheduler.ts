import type { Clock } from '../../ports/clock';

const FRAME_MS = 16;
/** Pets that are still to be drawn this far into a display frame wait for the next, so that a crowd holds no page up. */
const FULL_MS = 10;

/** Wakes the pets that want drawing, all in one display frame, and sleeps while none does. */
export interface Scheduler {
  /** Asks for one call of `wake` in the first frame at or after `due` on the clock. `null` leaves. */
  set(wake: () => void, due: number | null): void;
  /** How many pets are on screen. */
  size(): number;
}

function createScheduler(clock: Clock): Scheduler {
  const wanted = new Map<() => void, number>();
  let armedFor = Infinity;
  let disarm = () => {};
  let running = false;
  let lastFrame = -Infinity;

  function frame() {
    lastFrame = clock.now();
    // The pets that ask again below must not each arm a timer.
    running = true;
    for (const [wake, due] of [...wanted]) {
      if (due > lastFrame + 1 || !wanted.has(wake)) continue;
      // It goes to the back, so that those that had to wait come first next time.
      wanted.delete(wake);
      wanted.set(wake, Infinity);
      wake();
      if (clock.requestFrame && clock.now() - lastFrame > FULL_MS) break;
    }
    running = false;
    let next = Infinity;
    for (const due of wanted.values()) next = Math.min(next, due);
    arm(next);
  }

  function requestFrame() {
    if (!clock.requestFrame) return frame();
    const handle = clock.requestFrame(frame);
    disarm = () => clock.cancelFrame?.(handle);
  }

  function arm(due: number) {
    disarm();
    disarm = () => {};
    armedFor = due;
    if (due === Infinity) return;
    const now = clock.now();
    if (clock.requestFrame && due <= now) return requestFrame();
    const wait = Math.max(due, clock.requestFrame ? now : lastFrame + FRAME_MS) - now;
    const handle = clock.setTimeout(requestFrame, Math.min(2 ** 30, Math.ceil(Math.max(0, wait))));
    disarm = () => clock.clearTimeout(handle);
  }

  return {
    set(wake, due) {
      if (due === null) wanted.delete(wake);
      else wanted.set(wake, due);
      if (!running && (!wanted.size || (due ?? Infinity) < armedFor)) arm(due ?? Infinity);
    },
    size: () => wanted.size,
  };
}

const schedulers = new WeakMap<Clock, Scheduler>();

/** All pets on one clock share one scheduler. */
export function schedulerOf(clock: Clock): Scheduler {
  const scheduler = schedulers.get(clock) ?? createScheduler(clock);
  schedulers.set(clock, scheduler);
  return scheduler;
}
