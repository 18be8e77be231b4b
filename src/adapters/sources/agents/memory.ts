import type { AgentSignal, Loose, Protocol, Signals } from './signal';

/** What protocols remember of one run's present stream. */
export interface Memory {
  /** A protocol's notes on the stream. `create` makes them on first use, and is also their key. */
  recall<Notes>(create: () => Notes): Notes;
}

/** A memory as a run and our own protocols see it. */
export interface StreamMemory extends Memory {
  readonly notes: Map<() => unknown, unknown>;
  /** What the stream's end means, for a protocol whose streams may lack a closing event. */
  closing?: (ending: { isWrapped: boolean }) => Signals;
}

export function createMemory(): StreamMemory {
  const notes = new Map<() => unknown, unknown>();
  return {
    notes,
    recall<Notes>(create: () => Notes) {
      if (!notes.has(create)) notes.set(create, create());
      return notes.get(create) as Notes;
    },
  };
}

/** Reads one event, with the memory of its stream. */
export type Reader = (event: Loose, memory: StreamMemory) => Signals;

/**
 * Makes a protocol of a reader. An app's protocol may call ours without the memory, as in
 * `(message) => acp(JSON.parse(message))`. An event that needs the memory is then left for the run to read.
 */
export const withMemory =
  (read: Reader): Protocol =>
  (event, memory) => {
    if (memory && 'notes' in memory) return read(event, memory as StreamMemory);
    const blank = createMemory();
    const signals = read(event, blank);
    if (!blank.notes.size && !blank.closing) return signals;
    return { type: 'unread', read: (own) => read(event, own as StreamMemory) };
  };

const isUnread = (signal: Loose) => signal?.type === 'unread';

/** Reads the events that `withMemory` has left for the run. */
export function readUnread(signals: Signals, memory: Memory): Signals {
  if (Array.isArray(signals) ? !signals.some(isUnread) : !isUnread(signals)) return signals;
  const list = [signals].flat() as AgentSignal[];
  return list.flatMap((signal) => (signal?.type === 'unread' ? (signal.read(memory) ?? []) : signal));
}
