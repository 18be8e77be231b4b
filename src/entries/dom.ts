export type { Labels } from '../adapters/dom/labels';
export { mountPet, type PetView } from '../adapters/dom/mount';
export type { MountOptions } from '../adapters/dom/options';
