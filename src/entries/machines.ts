export { eyesMachine } from '../machines/eyes';
export { petMachine } from '../machines/pet';
