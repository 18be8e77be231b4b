import type { AnyActorRef, InspectionEvent } from 'xstate';
import type { Clock } from '../ports/clock';
import { EARLY_PORT } from '../ports/keys';
import type { Listener, Pet, PetSettings, PetState } from '../ports/pet';
import { runtimeOf } from './commands/facade';
import type { Runtime } from './runtime';
import { showActor } from './shown-actors';
import type { Command } from './world/world';

/** What sources and hosts may know of a pet beyond its public methods. Reading a field runs no timer and no listener. */
export interface PetPort {
  /** The pet's time. Timers set here end with the pet, and keep no process alive. */
  readonly clock: Clock;
  readonly disposed: boolean;
  /** The state that listeners heard last. */
  readonly state: PetState;
  readonly settings: Required<PetSettings>;
  /** Whether anyone can see the pet, by the latest `visibility` input. */
  readonly visible: boolean;
  /** The app's XState observer, for actors that run beside the pet. */
  readonly inspect: ((event: InspectionEvent) => void) | undefined;
  /** Hears each change of `visible`. Returns a function that unsubscribes. */
  onVisible(listener: Listener<boolean>): () => void;
  /** Hears the settings after each `configure`. Returns a function that unsubscribes. */
  onSettings(listener: Listener<Required<PetSettings>>): () => void;
  /** Hears each command and input just before it applies. Returns a function that unsubscribes. */
  onCommand(listener: Listener<Command>): () => void;
  /** Gives an error to the pet's `onError`. */
  report(error: unknown): void;
  /** Runs user code and reports what it throws. Says whether it ran to its end. */
  isolate(call: () => void): boolean;
  /** Shows an actor in the pet's inspectors, until the returned function is called. */
  showActor(name: string, actor: AnyActorRef): () => void;
}

/** The pet refers to this clock only while a timer is pending, so whoever used it can be collected afterwards. */
function clockEndingWith(runtime: Runtime): Clock {
  const { clock } = runtime;
  const pending = new Map<unknown, () => void>();

  function clearTimeout(handle: unknown) {
    pending.get(handle)?.();
    if (pending.delete(handle)) clock.clearTimeout(handle);
  }

  return {
    now: () => clock.now(),
    setTimeout(callback, ms) {
      if (runtime.disposed) return;
      const handle = clock.setTimeout(() => {
        clearTimeout(handle);
        callback();
      }, ms);
      (handle as { unref?(): void } | undefined)?.unref?.();
      pending.set(handle, runtime.visibility.add({ complete: () => clearTimeout(handle) }));
      return handle;
    },
    clearTimeout,
  };
}

/** Throws a clear error for anything but a pet from `createPet`. */
export function portOf(pet: Pet): PetPort {
  const early = (pet as { [EARLY_PORT]?: PetPort } | null)?.[EARLY_PORT];
  if (early) return early;
  const runtime = runtimeOf(pet);
  const { model } = runtime.world;
  const { isolate, inspect } = runtime;
  return {
    clock: clockEndingWith(runtime),
    get disposed() {
      return runtime.disposed;
    },
    get state() {
      return runtime.state;
    },
    get settings() {
      return model.settings;
    },
    get visible() {
      return model.visible;
    },
    inspect,
    onVisible: runtime.visibility.add,
    onSettings: runtime.settings.add,
    onCommand: runtime.commands.add,
    report: (error) =>
      void isolate(() => {
        throw error;
      }),
    isolate,
    showActor: (name, actor) => showActor(runtime, name, actor),
  };
}
