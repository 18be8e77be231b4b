import type { Loose } from './signal';

/** Hears what becomes of one stream. */
export interface Tap<Event> {
  push(event: Event): void;
  end(): void;
  fail(error: unknown): void;
  /** The reader stopped early, or the request was aborted. */
  leave(): void;
  /** Nothing more will happen, whatever is still open. */
  stop(): void;
}

export const has = (value: Loose, method: PropertyKey) => typeof value?.[method] === 'function';

/** Replaces a method on the object itself, so that its other methods, which call that one, are followed too. */
export function intercept(target: Loose, method: PropertyKey, around: (call: () => Loose) => unknown): void {
  if (!has(target, method)) return;
  const original = target[method];
  const value = (...args: unknown[]) => around(() => original.apply(target, args));
  Object.defineProperty(target, method, { value, writable: true, configurable: true });
}
