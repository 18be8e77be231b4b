import type { AnyActorRef, InspectionEvent } from 'xstate';
import { check } from '../../check';
import type { Pet, PetOptions } from '../../ports/pet';
import { guestsOf, runtimeOf, tell } from '../../runtime/probe';

/**
 * Gives an XState inspection observer, such as Stately's, to a pet that is already running, and to its agents.
 * Returns a function that disconnects it. For a new pet, `createPet({ inspect })` does the same.
 */
export function connectInspector(pet: Pet, observer: NonNullable<PetOptions['inspect']>): () => void {
  const runtime = runtimeOf(pet);
  check(Object(observer) === observer, 'observer', 'a function or an observer', observer);
  const hear = (event: InspectionEvent) => runtime.isolate(() => tell(observer, event));
  const guests = guestsOf(runtime);
  const connected = new Map<AnyActorRef, { unsubscribe(): void }>();

  function meet() {
    const actors: AnyActorRef[] = [runtime.world.chart, runtime.world.eyes, ...guests.actors.keys()];
    for (const [actor, link] of connected) if (!actors.includes(actor) && connected.delete(actor)) link.unsubscribe();
    for (const actorRef of actors.filter((actor) => !connected.has(actor))) {
      connected.set(actorRef, actorRef.system.inspect(hear));
      // The observer missed the actor's birth, from which it learns the chart.
      const about = { actorRef, rootId: actorRef.sessionId };
      hear({ type: '@xstate.actor', ...about });
      hear({ type: '@xstate.snapshot', ...about, event: { type: 'xstate.init' }, snapshot: actorRef.getSnapshot() });
    }
  }

  meet();
  guests.watchers.add(meet);
  return () => {
    guests.watchers.delete(meet);
    for (const link of connected.values()) link.unsubscribe();
  };
}
