import type { Loose } from './signal';
import { has, intercept, type Tap } from './tap';
import { runsByItself, tapHelper } from './wrap-helper';

/** Follows an iterable in place. A copy or a proxy would lose the private state that its methods depend on. */
export function tapIterable(given: Loose, tap: Tap<unknown>): unknown {
  const source = Object.isExtensible(given) ? given : Object.create(given);
  // Anthropic's and OpenAI's streams end quietly when they are aborted; only their controller tells.
  const signal: AbortSignal | undefined = source.controller?.signal;
  let reads = 0;
  // They also abort themselves just before they throw, so an abort during a read is judged by how that read ends.
  signal?.addEventListener?.('abort', () => reads || tap.leave());

  function end() {
    if (signal?.aborted) return tap.leave();
    tap.end();
    // An iterable that can be awaited is a tool runner, and nobody runs the calls that it leaves open.
    if (has(source, 'then')) tap.stop();
  }

  async function read(call: () => Promise<IteratorResult<unknown>>) {
    reads++;
    try {
      const result = await call();
      if (result.done) end();
      else if (runsByItself(result.value)) tapHelper(result.value, tap);
      else tap.push(result.value);
      return result;
    } catch (error) {
      tap.fail(error);
      throw error;
    } finally {
      reads--;
    }
  }

  function leave(call: () => unknown) {
    if (has(source, 'then')) tap.stop();
    else tap.leave();
    return call();
  }

  const tapped = new WeakSet<object>();
  function tapIterator(inner: Loose) {
    if (tapped.has(inner)) return inner;
    const iterator = {
      next: (...args: unknown[]) => read(() => inner.next(...args)),
      return: async (value: unknown) => (await leave(() => inner.return?.(value))) ?? { done: true, value },
      ...(has(inner, 'throw') && { throw: (error: unknown) => read(() => inner.throw(error)) }),
      [Symbol.asyncIterator]: () => iterator,
    };
    tapped.add(iterator);
    return iterator;
  }

  if (has(source, 'next')) {
    tapped.add(source);
    intercept(source, 'next', read);
    intercept(source, 'throw', read);
    intercept(source, 'return', leave);
  }
  intercept(source, Symbol.asyncIterator, (call) => tapIterator(call()));
  // The `tee` of Anthropic's and OpenAI's streams reads through this method.
  if (has(source, 'tee')) intercept(source, 'iterator', (call) => tapIterator(call()));
  return source;
}
