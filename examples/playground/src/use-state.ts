import { useEffect, useState } from 'preact/hooks';
import type { Pet, PetState } from 'statepet';

export function usePetState(pet: Pet): PetState {
  const [state, setState] = useState(pet.getState);
  useEffect(() => pet.subscribe(setState), [pet]);
  return state;
}
