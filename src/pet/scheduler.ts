import type { Clock } from '../ports/clock';

const FRAME_MS = 16;

/** Wakes the pets that want drawing, all in one display frame, and sleeps while none does. */
export interface Scheduler {
  /** Asks for one call of `wake` in the first frame at or after `due` on the clock. `Infinity` withdraws. */
  set(wake: () => void, due: number): void;
}

function createScheduler(clock: Clock): Scheduler {
  const wanted = new Map<() => void, number>();
  let armedFor = Infinity;
  let disarm = () => {};
  let lastFrame = -Infinity;

  function frame() {
    lastFrame = clock.now();
    // Nothing is sooner than this, so the pets that ask again below do not each arm a timer.
    armedFor = -Infinity;
    for (const [wake, due] of [...wanted]) if (due <= lastFrame + 1 && wanted.delete(wake)) wake();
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
      if (due < Infinity) wanted.set(wake, due);
      else wanted.delete(wake);
      if (due < armedFor || (!wanted.size && armedFor > -Infinity)) arm(due);
    },
  };
}

const schedulers = /* @__PURE__ */ new WeakMap<Clock, Scheduler>();

/** All pets on one clock share one scheduler. */
export function schedulerOf(clock: Clock): Scheduler {
  const scheduler = schedulers.get(clock) ?? createScheduler(clock);
  schedulers.set(clock, scheduler);
  return scheduler;
}
