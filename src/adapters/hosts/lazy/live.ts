// All that `mountLazyPet` loads later.
export { createPet } from '../../../create-pet';
export { mountPet } from '../dom/mount';
