export type { PetProps } from '../adapters/hosts/framework/component';
export { Pet, usePet, usePetChat, usePetState } from '../adapters/hosts/preact';
