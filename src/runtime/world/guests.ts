import type { AnyActorRef } from 'xstate';
import type { Runtime } from '../runtime';

/** The statecharts that run beside a pet, such as its agents', for inspectors to show. */
export interface Guests {
  /** Each actor's name. */
  readonly actors: Map<AnyActorRef, string>;
  /** Called when an actor comes or goes. */
  readonly watchers: Set<() => void>;
}

/** Kept on the runtime, so that entries which were bundled apart still meet. */
const GUESTS = /* @__PURE__ */ Symbol.for('statepet.guests');

export function guestsOf(runtime: Runtime & { [GUESTS]?: Guests }): Guests {
  runtime[GUESTS] ??= { actors: new Map(), watchers: new Set() };
  return runtime[GUESTS];
}

/** Shows a machine's actor in the pet's inspectors, until the returned function is called. */
export function showActor(runtime: Runtime, name: string, actor: AnyActorRef): () => void {
  const { actors, watchers } = guestsOf(runtime);
  const announce = () => {
    for (const watcher of [...watchers]) runtime.isolate(watcher);
  };
  actors.set(actor, name);
  announce();
  return () => {
    if (actors.delete(actor)) announce();
  };
}
