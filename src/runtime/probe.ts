// All that code outside the runtime may use of it: a port for adapters, one for tools, and what recordings need.
export { type PetPort, portOf } from './adapter-port';
export { tell } from './channel';
export { readInput, readMood, readReaction, readSettings, readStatus } from './commands/validate';
export { type Probe, probeOf, type RestoredPet, restore } from './tool-port';
export type { Checkpoint } from './world/checkpoint';
export { currentLayouts, digest, fromOutline } from './world/rebuild';
export type { Command } from './world/world';
