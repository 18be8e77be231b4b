import { EARLY_PORT, RUNTIME } from '../../../ports/keys';
import type { Listener, Pet, PetOptions, PetState } from '../../../ports/pet';
import type { PetPort } from '../../../runtime/probe';
import { systemClock } from '../../system-clock';
import { NEW_STATE } from '../framework/use-state';

/** A pet that can be used before its code has loaded. It keeps what it is told, and later passes everything on. */
export interface StandIn {
  readonly pet: Pet;
  readonly port: PetPort;
  readonly real: Pet | undefined;
  /** Hears when the real pet has come. Returns a function that unsubscribes. */
  onReal(listener: () => void): () => void;
  become(real: Pet, port: PetPort): void;
}

const standIns = new WeakMap<Pet, StandIn>();
const NO_SOURCES = Object.freeze([]);

export const standInFor = (pet: Pet | undefined): StandIn | undefined => pet && standIns.get(pet);

export const stateHolderOf = (pet: Pet): { readonly state: PetState } =>
  standInFor(pet)?.port ?? {
    get state() {
      return pet.getState();
    },
  };

const tell = <T>(listener: Listener<T>, value: T) =>
  typeof listener === 'function' ? listener(value) : listener.next?.(value);

export function createStandIn(options: Pick<PetOptions, 'clock' | 'onError'>): StandIn {
  const { clock = systemClock(), onError = console.error } = options;
  let real: { pet: Pet; port: PetPort } | undefined;
  let disposed = false;
  /** The calls to make, in order. One that outdates an earlier one has the same key, so they do not pile up. */
  const held = new Map<unknown, (pet: Pet, port: PetPort) => unknown>();
  const endings = new Set<() => void>();

  function isolate(call: () => void): boolean {
    try {
      call();
      return true;
    } catch (error) {
      onError(error);
      return false;
    }
  }

  function later(call: (pet: Pet, port: PetPort) => unknown, key: unknown = call): void {
    if (real) call(real.pet, real.port);
    else if (!disposed) {
      held.delete(key);
      held.set(key, call);
    }
  }

  /** Starts something on the real pet. `listener` hears if there will be none. Returns a function that stops it. */
  function subscription(start: (pet: Pet, port: PetPort) => () => void, listener?: object): () => void {
    const end = () => (listener as { complete?(): void } | undefined)?.complete?.();
    let stop = (): unknown => [held.delete(start), endings.delete(end)];
    if (!real) endings.add(end);
    later((pet, port) => {
      stop = start(pet, port);
    }, start);
    return () => void stop();
  }

  function loaded(what: string) {
    if (!real) throw new Error(`statepet: ${what} needs a pet that has loaded; use it from onView`);
    return real;
  }

  const port: PetPort = {
    clock,
    get disposed() {
      return real?.port.disposed ?? disposed;
    },
    get state() {
      return real?.port.state ?? NEW_STATE;
    },
    get settings() {
      return loaded('this').port.settings;
    },
    get visible() {
      return real?.port.visible ?? true;
    },
    get inspect() {
      return real?.port.inspect;
    },
    onVisible: (listener) => subscription((_, each) => each.onVisible(listener), listener),
    onSettings: (listener) => subscription((_, each) => each.onSettings(listener), listener),
    onCommand: (listener) => subscription((_, each) => each.onCommand(listener), listener),
    showActor: (name, actor) => subscription((_, each) => each.showActor(name, actor)),
    report: onError,
    isolate,
  };

  const pet: Pet = {
    configure: (settings) => later((each) => each.configure(settings)),
    configureMotion: (patch) => later((each) => each.configureMotion(patch)),
    setStatus: (status, options) => later((each) => each.setStatus(status, options), `status ${options?.source}`),
    setMood: (mood) => later((each) => each.setMood(mood), 'mood'),
    setMotion: (mode) => later((each) => each.setMotion(mode), 'motion'),
    setAway: (away) => later((each) => each.setAway(away), 'away'),
    input: (input) => later((each) => each.input(input), `input ${input?.type}`),
    react: (emotion) =>
      real?.pet.react(emotion) ??
      new Promise((settle) => {
        if (disposed) return settle('refused');
        endings.add(() => settle('interrupted'));
        later((each) => each.react(emotion).then(settle));
      }),
    subscribe(listener) {
      if (real) return real.pet.subscribe(listener);
      let isFirst = true;
      function next(state: PetState) {
        // The real pet begins by giving its state too, which is news only if it differs.
        const isKnown = isFirst && JSON.stringify(state) === JSON.stringify(NEW_STATE);
        isFirst = false;
        if (!isKnown) tell(listener, state);
      }
      isolate(() => tell(listener, NEW_STATE));
      const observer = { next, complete: () => typeof listener === 'function' || listener.complete?.() };
      return subscription((each) => each.subscribe(observer), observer);
    },
    onSources: (listener) => subscription((each) => each.onSources(listener), listener),
    onEvent: (listener) => subscription((each) => each.onEvent(listener), listener),
    attach: (renderer) => subscription((each) => each.attach(renderer)),
    getState: () => real?.pet.getState() ?? NEW_STATE,
    getSources: () => real?.pet.getSources() ?? NO_SOURCES,
    getFrame: () => loaded('getFrame').pet.getFrame(),
    getMotion: () => loaded('getMotion').pet.getMotion(),
    dispose() {
      disposed = true;
      real?.pet.dispose();
      held.clear();
      for (const end of endings) isolate(end);
      endings.clear();
    },
  };
  Object.defineProperties(pet, {
    [EARLY_PORT]: { get: () => (real ? undefined : port) },
    [RUNTIME]: { get: () => Reflect.get(loaded('this').pet, RUNTIME) },
  });

  const standIn: StandIn = {
    pet,
    port,
    get real() {
      return real?.pet;
    },
    onReal: (listener) =>
      subscription(() => {
        queueMicrotask(listener);
        return () => {};
      }),
    become(realPet, realPort) {
      // A listener may give commands meanwhile, and those go to the end of the line.
      for (const [key, call] of held) {
        held.delete(key);
        isolate(() => call(realPet, realPort));
      }
      real = { pet: realPet, port: realPort };
      endings.clear();
    },
  };
  standIns.set(pet, standIn);
  return standIn;
}
