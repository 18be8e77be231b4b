import { check } from '../check';
import type { Pet } from '../ports/pet';
import { RUNTIME } from './facade';
import type { Runtime } from './runtime';

export { tell } from './channel';
export { type Checkpoint, restore, takeCheckpoint } from './checkpoint';
export { type Explanation, explain, whyRefused } from './explain';
export { guestsOf, showActor } from './guests';
export { startModel } from './model';
export { currentLayouts, digest, fromOutline } from './upgrade';
export { readInput, readSettings, readStatus } from './validate';
export type { Command } from './world';
export type { Runtime };

/** A pet's insides, for the tools that record, inspect and follow it. */
export function runtimeOf(pet: Pet): Runtime {
  const runtime = (pet as { [RUNTIME]?: Runtime } | null)?.[RUNTIME];
  check(runtime, 'pet', 'a pet from createPet', pet);
  return runtime;
}
