import { check } from '../../../check';
import type { Pet } from '../../../ports/pet';
import { portOf } from '../../../runtime/probe';
import type { PetView } from '../dom/mount';

/** The life of something that was added to a view. It ends when it is aborted, or with the view. */
export function followView(pet: Pet, view: PetView, onUpdate?: () => void): AbortController {
  portOf(pet);
  check(typeof view?.onUpdate === 'function', 'view', 'a view from mountPet', view);
  const life = new AbortController();
  const unsubscribe = view.onUpdate((mounted) => (mounted ? onUpdate?.() : life.abort()));
  life.signal.addEventListener('abort', unsubscribe);
  return life;
}
