import { check, checkBoolean, checkOneOf } from '../../check';
import { checkMotionPatch, readMotion } from '../../engine/motion/state';
import { RUNTIME } from '../../ports/keys';
import type { Pet } from '../../ports/pet';
import { MOTION_MODES } from '../../vocabulary';
import { tell } from '../channel';
import type { Runtime } from '../runtime';
import { readInput, readMood, readReaction, readSettings, readStatus } from './validate';

export function runtimeOf(pet: Pet): Runtime {
  const runtime = (pet as { [RUNTIME]?: Runtime } | null)?.[RUNTIME];
  check(runtime, 'pet', 'a pet from createPet', pet);
  return runtime;
}

/** The public API over a runtime: it checks each call, and turns it into a command. */
export function createFacade(runtime: Runtime): Pet {
  const { world, driver, display, send, isolate } = runtime;

  function atPresent<T>(get: () => T): T {
    let value: T | undefined;
    driver.read(() => {
      value = get();
    });
    return value as T;
  }

  const pet: Pet = {
    configure: (settings) => send({ type: 'configure', settings: readSettings('settings', settings) }),
    setStatus: (status, options) => send(readStatus(status, options)),
    setMood: (mood) => send(readMood(mood)),
    react(emotion) {
      const command = readReaction(emotion);
      return new Promise((settled) => send(command, settled));
    },
    setMotion(mode) {
      checkOneOf('mode', mode, MOTION_MODES);
      pet.configureMotion({ mode });
    },
    configureMotion: (patch) => send({ type: 'motion', patch: checkMotionPatch(patch) }),
    getMotion: () => readMotion(world.model.motion),
    setAway(away) {
      checkBoolean('away', away);
      send({ type: 'away', away });
    },
    getState: () => atPresent(() => runtime.state),
    subscribe: (listener) =>
      atPresent(() => {
        const unsubscribe = runtime.states.add(listener);
        if (!runtime.disposed) isolate(() => tell(listener, runtime.state));
        return unsubscribe;
      }),
    getSources: () => atPresent(() => runtime.sources),
    onSources: (listener) => atPresent(() => runtime.sourceLists.add(listener)),
    onEvent: (listener) => atPresent(() => runtime.events.add(listener)),
    getFrame: () => atPresent(runtime.frame),
    attach(renderer) {
      check(typeof renderer?.draw === 'function', 'renderer', 'an object with a draw(frame) method', renderer);
      driver.read(() => (runtime.disposed ? isolate(() => renderer.dispose?.()) : display.attach(renderer)));
      return () => driver.read(() => display.detach(renderer));
    },
    input: (input) => send(readInput(input)),
    dispose: runtime.dispose,
  };
  // Vue does not wrap an object that cannot be extended in a reactive proxy, and a pet must not be wrapped.
  return Object.preventExtensions(Object.defineProperty(pet, RUNTIME, { value: runtime }));
}
