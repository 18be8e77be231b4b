import { check } from '../check';
import type { Listener, PetOptions } from '../ports/pet';

/** Runs user code, and reports what it throws. Says whether it ran to its end. */
export type Isolate = (call: () => void) => boolean;

export function isolating(onError: PetOptions['onError']): Isolate {
  return (call) => {
    try {
      call();
      return true;
    } catch (error) {
      if (onError) isolating(undefined)(() => onError(error));
      else console.error(error);
      return false;
    }
  };
}

export const tell = <T>(listener: Listener<T>, value: T): void =>
  typeof listener === 'function' ? listener(value) : listener.next?.(value);

export interface Channel<T> {
  add(listener: Listener<T>): () => void;
  emit(value: T): void;
  close(): void;
}

/** A set of listeners. One that throws does not stop the rest, and one added during an emission waits for the next. */
export function createChannel<T>(isolate: Isolate): Channel<T> {
  const entries = new Set<{ listener: Listener<T> }>();
  let closed = false;
  const close = () => {
    closed = true;
    for (const entry of entries) {
      entries.delete(entry);
      isolate(() => typeof entry.listener === 'object' && entry.listener.complete?.());
    }
  };
  return {
    add(listener) {
      check(Object(listener) === listener, 'listener', 'a function or an observer', listener);
      const entry = { listener };
      entries.add(entry);
      if (closed) close();
      return () => void entries.delete(entry);
    },
    emit(value) {
      for (const entry of [...entries]) if (entries.has(entry)) isolate(() => tell(entry.listener, value));
    },
    close,
  };
}
