import type { Clock } from '../../../ports/clock';
import type { Pet } from '../../../ports/pet';

/**
 * A clock whose timers end with the pet, and keep no process alive. The pet knows of it only while a timer is
 * pending, so a run that is over can be collected without being disposed of.
 */
export function timersOf(pet: Pet, clock: Clock): Clock {
  const pending = new Set<unknown>();
  let unwatch = () => {};

  function clearTimeout(handle: unknown) {
    if (!pending.delete(handle)) return;
    clock.clearTimeout(handle);
    if (!pending.size) unwatch();
  }

  return {
    now: () => clock.now(),
    setTimeout(callback, ms) {
      const handle = clock.setTimeout(() => {
        clearTimeout(handle);
        callback();
      }, ms);
      (handle as { unref?(): void } | undefined)?.unref?.();
      pending.add(handle);
      if (pending.size === 1) unwatch = pet.onEvent({ complete: () => pending.forEach(clearTimeout) });
      return handle;
    },
    clearTimeout,
  };
}
