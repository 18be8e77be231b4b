import type { Pet, PetOptions } from '../../../ports/pet';
import { isElement } from '../dom/ancestors';
import type { PetView } from '../dom/mount';
import type { MountOptions } from '../dom/options';
import { showStill } from './still';

export interface LazyOptions extends PetOptions, MountOptions {
  /** The URL of the picture to show meanwhile, framed as by `toSvg` and `statepet export`. Default: Pip at rest. */
  still?: string;
}

export interface LazyPet {
  /** Resolves once the live pet has replaced the still. Rejects if it does not load, or is unmounted first. */
  readonly ready: Promise<{ pet: Pet; view: PetView }>;
  /** As the pet's own. What is set before it is ready is kept. */
  setStatus: Pet['setStatus'];
  /** Removes the still, or disposes of the pet. */
  unmount(): void;
}

/** Paints a still at once, and loads the rest of the library when that is first on screen. */
export function mountLazyPet(element: Element, options: LazyOptions = {}): LazyPet {
  // The options are checked by the code that loads later, and a bad one rejects `ready`.
  if (!isElement(element)) throw new TypeError(`statepet: element must be a DOM element; got ${element}`);
  const life = new AbortController();
  const { signal } = life;
  const report = options.onError ?? console.error;
  /** The latest status of each source, the oldest first. */
  const held = new Map<string, Parameters<Pet['setStatus']>>();
  let still = showStill(element, options);
  let live: Pet | undefined;

  async function load() {
    const { createPet, mountPet, drawAvatarsAtOnce } = await import('./live');
    signal.throwIfAborted();
    drawAvatarsAtOnce();
    const pet = createPet(options);
    for (const status of held.values()) {
      try {
        pet.setStatus(...status);
      } catch (error) {
        report(error);
      }
    }
    still.remove();
    try {
      const view = mountPet(pet, element, options);
      live = pet;
      return { pet, view };
    } catch (error) {
      pet.dispose();
      still = showStill(element, options);
      throw error;
    }
  }

  const ready = new Promise<{ pet: Pet; view: PetView }>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    // A test's imitation of the DOM may have no observers.
    if (!globalThis.IntersectionObserver) return void load().then(resolve, reject);
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      load().then(resolve, reject);
    });
    observer.observe(options.placement === 'perch' ? element : still.root);
    signal.addEventListener('abort', () => observer.disconnect());
  });
  // An app that does not wait for the pet gets a message, and no unhandled rejection.
  ready.catch((error) => signal.aborted || report(error));

  return {
    ready,
    setStatus(...status) {
      if (live) return live.setStatus(...status);
      const source = status[1]?.source ?? 'default';
      held.delete(source);
      held.set(source, status);
    },
    unmount() {
      life.abort();
      still.remove();
      live?.dispose();
    },
  };
}
