import type { Pet, PetState } from '../../../../ports/pet';
import { portOf } from '../../../../runtime/probe';
import type { PetView } from '../../dom/mount';

const MOVED_BY_USER: readonly PetState['body'][] = ['held', 'hopping', 'airborne'];

/**
 * Hears each place that the user or the app chooses, where `null` is home. A walk aside or a stroll is the pet's own
 * doing, and is not heard. Returns a function that stops.
 */
export function onChosenPosition(pet: Pet, view: PetView, listener: (position: number | null) => void): () => void {
  let wasMoved = false;
  const stopCommands = portOf(pet).onCommand((command) => command.type === 'place' && listener(command.at));
  const stopStates = pet.subscribe(({ body }) => {
    wasMoved ||= MOVED_BY_USER.includes(body);
    if (!wasMoved || body !== 'grounded') return;
    wasMoved = false;
    listener(view.getPosition());
  });
  return () => {
    stopCommands();
    stopStates();
  };
}
