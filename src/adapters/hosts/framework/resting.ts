import { createPet } from '../../../create-pet';
import { memo } from '../../../engine/memo';
import type { Pet } from '../../../ports/pet';
import { defaultSettings } from '../../../runtime/settings';
import type { PetProps } from './component';

/** Any of these props could make one avatar's pet differ from the next, or hands the pet to the app. */
const INDIVIDUAL = ['mood', 'motion', 'away', 'face', 'expression', 'colors', 'onView', 'onEvent', 'perch'] as const;

const petOf = memo((character: NonNullable<PetProps['character']>) => {
  const pet = createPet({ character, sleepAfterMs: null });
  // A pet that is not seen has no timers, so it needs no disposing of.
  pet.input({ type: 'visibility', visible: false });
  return pet;
});

/** Avatars that only rest share one pet for each character, so that a long list does not start a statechart for each. */
export function restingPetFor(props: PetProps): Pet | undefined {
  const { placement, status, character = defaultSettings().character } = props;
  const rests =
    placement === 'avatar' && (status ?? 'idle') === 'idle' && INDIVIDUAL.every((key) => props[key] === undefined);
  return rests && Object(character) === character ? petOf(character) : undefined;
}
