import type { AnyActorRef, InspectionEvent } from 'xstate';
import { check } from '../../check';
import type { Pet, PetOptions } from '../../ports/pet';
import { probeOf, tell } from '../../runtime/probe';

/**
 * Gives an XState inspection observer, such as Stately's, to a pet that is already running, and to its agents.
 * Returns a function that disconnects it. For a new pet, `createPet({ inspect })` does the same.
 */
export function connectInspector(pet: Pet, observer: NonNullable<PetOptions['inspect']>): () => void {
  const { charts, shownActors, isolate } = probeOf(pet);
  check(Object(observer) === observer, 'observer', 'a function or an observer', observer);
  const hear = (event: InspectionEvent) => isolate(() => tell(observer, event));
  const connected = new Map<AnyActorRef, { unsubscribe(): void }>();

  function connectAll() {
    const actors: AnyActorRef[] = [charts.pet, charts.eyes, ...shownActors.actors.keys()];
    for (const [actor, link] of connected) if (!actors.includes(actor) && connected.delete(actor)) link.unsubscribe();
    for (const actorRef of actors.filter((actor) => !connected.has(actor))) {
      connected.set(actorRef, actorRef.system.inspect(hear));
      // An observer learns a chart from the event of its actor's creation, which this one missed.
      const about = { actorRef, rootId: actorRef.sessionId };
      hear({ type: '@xstate.actor', ...about });
      hear({ type: '@xstate.snapshot', ...about, event: { type: 'xstate.init' }, snapshot: actorRef.getSnapshot() });
    }
  }

  connectAll();
  shownActors.watchers.add(connectAll);
  return () => {
    shownActors.watchers.delete(connectAll);
    for (const link of connected.values()) link.unsubscribe();
  };
}
