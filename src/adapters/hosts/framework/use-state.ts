import type { Pet, PetState } from '../../../ports/pet';
import type { Framework } from './framework';

/** What the server renders, and so what hydration must begin with. */
export const NEW_STATE: PetState = {
  pose: 'idle',
  base: 'idle',
  body: 'grounded',
  gesture: 'idle',
  mood: null,
  motion: 'idle',
  facing: 'right',
  progress: null,
};

export interface UsePetState {
  /** The pet's state. The component renders again when it changes, never for a frame. */
  (pet: Pet): PetState;
  /** A part of the state. The component renders again only when that part changes. */
  <T>(pet: Pet, select: (state: PetState) => T): T;
}

export function usePetStateIn(
  { useMemo, useStore }: Framework,
  portOf: (pet: Pet) => { readonly state: PetState },
  pet: Pet,
  select?: (state: PetState) => unknown,
) {
  const port = useMemo(() => portOf(pet), [pet]);
  const subscribe = useMemo(() => (onChange: () => void) => pet.subscribe(() => onChange()), [pet]);
  let last: { state: PetState; value: unknown } | undefined;
  function read(state: PetState) {
    if (last?.state !== state) last = { state, value: select ? select(state) : state };
    return last.value;
  }
  // `getState` would run any overdue timer, and so call listeners in the middle of a render.
  return useStore(
    subscribe,
    () => read(port.state),
    () => read(NEW_STATE),
  );
}
