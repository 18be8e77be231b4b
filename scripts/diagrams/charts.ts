// The charts that the inspector and the manual draw. Add a line for a new one, and run `node scripts/diagrams.mjs`.
export { eyesMachine } from '../../src/machines/eyes';
export { petMachine } from '../../src/machines/pet';
export { playbackMachine } from '../../src/machines/playback';
export const run = (await import('../../src/adapters/sources/agents/machine')).createRunMachine(() => 0);
export { turnMachine } from '../../src/adapters/sources/voice/turn-machine';
export { documentMachine } from '../../src/tools/studio/app/model/document-machine';
export { sessionMachine } from '../../src/tools/watch/session-machine';
