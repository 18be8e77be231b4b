import { check } from '../check';
import type { Pet } from '../ports/pet';
import { RUNTIME } from './commands/facade';
import type { Runtime } from './runtime';

export { tell } from './channel';
export { readInput, readSettings, readStatus } from './commands/validate';
export { type Checkpoint, restore, takeCheckpoint } from './world/checkpoint';
export { type Explanation, explain, whyRefused } from './world/explain';
export { guestsOf, showActor } from './world/guests';
export { startModel } from './world/model';
export { currentLayouts, digest, fromOutline } from './world/upgrade';
export type { Command } from './world/world';
export type { Runtime };

/** A pet's insides, for the tools that record, inspect and follow it. */
export function runtimeOf(pet: Pet): Runtime {
  const runtime = (pet as { [RUNTIME]?: Runtime } | null)?.[RUNTIME];
  check(runtime, 'pet', 'a pet from createPet', pet);
  return runtime;
}
