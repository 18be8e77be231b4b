import type { AgentSignal, Protocol } from './signal';

/** What protocols remember of one run's present stream. */
export interface Memory {
  readonly notes: Map<() => unknown, unknown>;
  /** What the stream's end means, for a protocol that has no closing event. */
  closing?: () => readonly AgentSignal[];
}

export const createMemory = (): Memory => ({ notes: new Map() });

/**
 * The memory of the run whose event is being read. It is not an argument, so that an app's protocol can call one of
 * ours, as in `(message) => acp(JSON.parse(message))`, and each run still has a memory of its own.
 */
let current: Memory = createMemory();

export function readWith<Event>(memory: Memory, protocol: Protocol<Event>, event: Event): ReturnType<Protocol> {
  const outer = current;
  current = memory;
  try {
    return protocol(event);
  } finally {
    current = outer;
  }
}

/** A protocol's notes on the stream that it is reading. `create` makes them on first use, and is also their key. */
export function recall<Notes>(create: () => Notes): Notes {
  if (!current.notes.has(create)) current.notes.set(create, create());
  return current.notes.get(create) as Notes;
}

/** Says what it means when the stream that is being read has no more events. */
export function whenStreamEnds(closing: () => readonly AgentSignal[]): void {
  current.closing = closing;
}
