import { createPet } from '../../../create-pet';
import type { Pet, PetOptions, PetSettings } from '../../../ports/pet';
import { portOf } from '../../../runtime/probe';
import type { Framework } from './framework';
import { applyValues, settingsIn } from './props';

/** A render may be thrown away, or run on a server, so the pet gets no timer until it is committed. */
const DORMANT = { sleepAfterMs: Infinity };
const unseen = new WeakSet<Pet>();

/** Children are committed first, and from then on it is their views that say whether the pet is seen. */
export function reveal(pet: Pet): void {
  if (unseen.delete(pet)) pet.input({ type: 'visibility', visible: true });
}

/** A pet that lives as long as its component. With `given`, that one serves and none is made. */
export function usePetIn(framework: Framework, options: PetOptions = {}, given?: Pet): Pet {
  const { useEffect, useLayoutEffect, useRef, useState } = framework;
  const own = useRef<{ pet: Pet; applied: PetSettings; mounted: boolean } | undefined>(undefined);
  const [, renew] = useState(() => ({}));
  if (!given && !own.current) {
    const pet = createPet({ ...options, ...DORMANT });
    pet.input({ type: 'visibility', visible: false });
    unseen.add(pet);
    own.current = { pet, applied: { ...settingsIn(options), ...DORMANT }, mounted: false };
  }
  const life = own.current;

  useLayoutEffect(() => {
    if (!life) return;
    reveal(life.pet);
    const settings = settingsIn(options);
    applyValues(life.pet, '', life.applied, settings);
    life.applied = settings;
  });
  useEffect(() => {
    if (!life) return;
    life.mounted = true;
    // Effects also come back much later, when a hidden tree is shown again.
    if (portOf(life.pet).disposed) {
      own.current = undefined;
      renew({});
    }
    return () => {
      life.mounted = false;
      // StrictMode mounts again before this runs.
      queueMicrotask(() => life.mounted || life.pet.dispose());
    };
  }, [life]);
  return given ?? (life?.pet as Pet);
}
