import type { Character } from '../../../ports/character';
import type { Pet, PetOptions, PetSettings } from '../../../ports/pet';
import type { Framework } from '../framework/framework';
import { useLoaded } from './load';
import { createStandIn, type StandIn } from './stand-in';

export interface LazyPetOptions extends Omit<PetOptions, 'character'> {
  /** A character, or the URL of its file. `onError` hears if that fails or is overdue. */
  character?: Character | string;
}

interface Life {
  readonly standIn: StandIn;
  applied?: PetSettings;
  mounted?: boolean;
}

/** A pet that lives as long as its component, and keeps its identity when the rest loads. */
export function useLazyPetIn(framework: Framework, options: LazyPetOptions = {}): Pet {
  const { useEffect, useLayoutEffect, useState } = framework;
  const [life, renew] = useState((): Life => ({ standIn: createStandIn(options) }));
  const loaded = useLoaded(framework, options.character, options.onError);
  const { standIn } = life;

  useLayoutEffect(() => {
    if (!loaded || standIn.port.disposed) return;
    const { live, character } = loaded;
    const settings = live.settingsIn({ ...options, character });
    if (life.applied) live.applyValues(standIn.pet, '', life.applied, settings);
    else {
      const pet = live.createPet({ ...options, character });
      standIn.become(pet, live.portOf(pet));
    }
    life.applied = settings;
  });
  useEffect(() => {
    life.mounted = true;
    // Effects also come back much later, when a hidden tree is shown again.
    if (standIn.port.disposed) renew({ standIn: createStandIn(options) });
    return () => {
      life.mounted = false;
      // StrictMode mounts again before this runs.
      queueMicrotask(() => life.mounted || standIn.pet.dispose());
    };
  }, [life]);
  return standIn.pet;
}
