import { check, checkObject } from '../../../check';
import type { Pet } from '../../../ports/pet';
import { showAvatar } from './avatar/avatar';
import { type Showing, showFigure } from './figure';
import { DEFAULT_OPTIONS, type MountOptions, readOptions } from './options';

/** A pet in a page. */
export interface PetView {
  /** The pet's button. An avatar has none, and gives its `<span role="img">` here. */
  readonly element: HTMLButtonElement;
  /** Changes any of the options, or moves the pet to another `element`. The pet's state goes on. */
  update(options: MountOptions & { element?: Element }): void;
  getOptions(): Required<MountOptions>;
  /** Where it is along its platform, from 0 to 1, as the `position` option takes it. */
  getPosition(): number;
  /** Hears `true` after each update, and `false` on unmounting. Returns a function that unsubscribes. */
  onUpdate(listener: (mounted: boolean) => void): () => void;
  /** Takes the pet out of the page, and leaves it alive. Disposing of the pet does this too. */
  unmount(): void;
}

/** Puts a pet inside an element, or on its top edge. */
export function mountPet(pet: Pet, element: Element, options: MountOptions = {}): PetView {
  check(pet?.attach, 'pet', 'a pet from createPet', pet);
  checkObject('options', options);
  let target = element;
  let current = readOptions(target, DEFAULT_OPTIONS, options);
  let mounted = true;
  let stopHearing: (() => void) | undefined;
  // An event target keeps one listener's error from the rest.
  let updates: EventTarget | undefined;
  const announce = () => updates?.dispatchEvent(new Event('update'));
  const show = (): Showing =>
    (current.placement === 'avatar' ? showAvatar : showFigure)(pet, target.ownerDocument, current);
  let showing = show();

  function unmount() {
    if (!mounted) return;
    mounted = false;
    stopHearing?.();
    showing.remove();
    announce();
  }

  stopHearing = pet.onEvent({ complete: unmount });
  try {
    if (mounted) showing.update(target, current, (options as MountOptions).position !== undefined);
  } catch (error) {
    unmount();
    throw error;
  }

  return {
    get element() {
      return showing.element as HTMLButtonElement;
    },
    unmount,
    update(changes) {
      checkObject('options', changes as unknown);
      const { element: next = target, position } = changes;
      const wasAvatar = current.placement === 'avatar';
      current = readOptions(next, current, changes);
      target = next;
      if (!mounted) return;
      if (wasAvatar !== (current.placement === 'avatar')) {
        showing.remove();
        showing = show();
      }
      try {
        showing.update(target, current, position !== undefined);
      } catch (error) {
        // A renderer that cannot mount leaves the default one showing.
        current = { ...current, renderer: null };
        showing.update(target, current, false);
        throw error;
      } finally {
        announce();
      }
    },
    getOptions: () => ({ ...current }),
    getPosition: () => showing.getPosition(),
    onUpdate(listener) {
      const hear = () => listener(mounted);
      updates ??= new EventTarget();
      updates.addEventListener('update', hear);
      return () => updates?.removeEventListener('update', hear);
    },
  };
}
