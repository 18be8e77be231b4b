export type { PetProps } from '../adapters/framework/component';
export { Pet, usePet, usePetChat, usePetState } from '../adapters/react';
