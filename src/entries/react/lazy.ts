export type { LazyPetProps } from '../../adapters/hosts/lazy/component';
export type { LazyPetOptions } from '../../adapters/hosts/lazy/hooks';
export { Pet, usePet, usePetChat, usePetState } from '../../adapters/hosts/lazy/react';
export { petTransport } from '../../adapters/sources/agents/chat-transport';
export { meaningOf } from '../../engine/meaning';
