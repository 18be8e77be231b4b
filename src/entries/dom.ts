export type { Labels } from '../adapters/hosts/dom/labels';
export { mountPet, type PetView } from '../adapters/hosts/dom/mount';
export type { MountOptions } from '../adapters/hosts/dom/options';
