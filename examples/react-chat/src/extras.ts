import type { Pet } from 'statepet';
import type { PetView } from 'statepet/dom';
import { addMenu, followTyping, type MenuOptions, rememberPet } from 'statepet/extras';

/** What the pet on the box has beside its status. It is loaded later, as it would bring the library with it. */
export function addExtras(pet: Pet, view: PetView, composer: Element, options: MenuOptions): () => void {
  const stops = [rememberPet(pet, view), addMenu(pet, view, options).remove, followTyping(pet, composer)];
  return () => {
    for (const stop of stops) stop();
  };
}
