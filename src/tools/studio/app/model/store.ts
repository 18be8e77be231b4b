import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that can be watched. */
export interface Watched<T> {
  get(): T;
  /** Hears each change. Returns a function that unsubscribes. */
  subscribe(listener: (value: T, before: T) => void): () => void;
}

export interface Store<T> extends Watched<T> {
  set(value: T): void;
}

export function createStore<T>(value: T): Store<T> {
  const listeners = new Set<(value: T, before: T) => void>();
  return {
    get: () => value,
    set(next) {
      const before = value;
      value = next;
      if (next !== before) for (const listener of [...listeners]) listener(next, before);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export const patch = <T>(store: Store<T>, changes: Partial<T>): void => store.set({ ...store.get(), ...changes });

export function useStore<T>(store: Watched<T>): T {
  const [, render] = useState({});
  useLayoutEffect(() => store.subscribe(() => render({})), [store]);
  return store.get();
}
