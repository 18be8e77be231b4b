import type { Clock } from '../ports/clock';

const hasFrames = () => typeof requestAnimationFrame === 'function';

function createClock(): Clock {
  const clock: Clock = {
    now: () => performance.now(),
    setTimeout: (callback, ms) => setTimeout(callback, ms),
    clearTimeout: (handle) => clearTimeout(handle as number),
  };
  if (hasFrames()) {
    clock.requestFrame = (callback) => requestAnimationFrame(callback);
    clock.cancelFrame = (handle) => cancelAnimationFrame(handle as number);
  }
  return clock;
}

const clocks = new WeakMap<object, Clock>();

/**
 * Reads the global timers when called, so fake timers need no set-up. Pets on one clock share a scheduler, so each
 * installation of fake timers gets a clock of its own: one test's pets must not wait on another's lost timer.
 */
export function systemClock(): Clock {
  const clock = clocks.get(setTimeout) ?? createClock();
  clocks.set(setTimeout, clock);
  return clock;
}
