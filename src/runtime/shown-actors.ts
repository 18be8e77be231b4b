import type { AnyActorRef } from 'xstate';
import type { Runtime } from './runtime';

/** The statecharts that run beside a pet, such as its agents', for inspectors to show. */
export interface ShownActors {
  /** Each actor's name. */
  readonly actors: Map<AnyActorRef, string>;
  /** Called when an actor comes or goes. */
  readonly watchers: Set<() => void>;
}

/** The list is kept on the runtime under a global symbol, so that separately bundled entries share it. */
const SHOWN_ACTORS = Symbol.for('statepet.shownActors');

export function shownActorsOf(runtime: Runtime & { [SHOWN_ACTORS]?: ShownActors }): ShownActors {
  runtime[SHOWN_ACTORS] ??= { actors: new Map(), watchers: new Set() };
  return runtime[SHOWN_ACTORS];
}

/** Shows a machine's actor in the pet's inspectors, until the returned function is called. */
export function showActor(runtime: Runtime, name: string, actor: AnyActorRef): () => void {
  const { actors, watchers } = shownActorsOf(runtime);
  const announce = () => {
    for (const watcher of [...watchers]) runtime.isolate(watcher);
  };
  actors.set(actor, name);
  announce();
  return () => {
    if (actors.delete(actor)) announce();
  };
}
