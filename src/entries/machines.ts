export { eyesMachine } from '../machines/eyes';
export { petMachine } from '../machines/pet';
export { playbackMachine } from '../machines/playback';
