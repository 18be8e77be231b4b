export { type LazyOptions, type LazyPet, mountLazyPet } from '../adapters/hosts/lazy/mount';
