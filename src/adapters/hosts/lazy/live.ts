// All that `mountLazyPet` loads later.
export { createPet } from '../../../create-pet';
export { drawAvatarsAtOnce } from '../dom/avatar/at-once';
export { mountPet } from '../dom/mount';
