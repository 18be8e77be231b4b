import type { Pet } from '../../../ports/pet';

export interface ChatStream {
  /** The `finish` or `abort` chunk that closed it. */
  closing?: unknown;
}

/** What all the runs on one pet have in common. */
export interface Shared {
  /** How many runs there have been, which numbers their sources. */
  runs: number;
  /** For each source that is held, the run that set it last. No other run may clear it. */
  readonly holders: Map<string, object>;
  /** By chat id, the latest stream that went through `petTransport`. */
  readonly chatStreams: Map<string | undefined, ChatStream>;
}

/** A registered symbol, so that two copies of the library on one page find the same table. */
const KEY = Symbol.for('statepet.agents');

export function sharedBy(pet: Pet): Shared {
  const global = globalThis as { [KEY]?: WeakMap<Pet, Shared> };
  global[KEY] ??= new WeakMap();
  const shared = global[KEY].get(pet) ?? { runs: 0, holders: new Map(), chatStreams: new Map() };
  global[KEY].set(pet, shared);
  return shared;
}
