import { check } from '../../../check';
import type { Loose } from './signal';
import { tapReadable } from './wrap-readable';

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

const has = (value: Loose, method: PropertyKey) => typeof value?.[method] === 'function';
const isStream = (value: unknown) => has(value, 'getReader') || has(value, Symbol.asyncIterator);

/** Anthropic's and OpenAI's stream helpers, such as `MessageStream`, run whether or not anyone iterates them. */
const runsByItself = (value: Loose) => has(value, 'on') && has(value, 'done') && has(value.controller, 'abort');

export const checkSource = (value: unknown, mayBePromise: boolean): void =>
  check(
    isStream(value) || (mayBePromise && has(value, 'then')),
    'stream',
    'an async iterable or a ReadableStream, or a promise of one',
    value,
  );

function listen(helper: Loose, tap: Tap<unknown>): void {
  // Leaving a loop over a helper aborts it too, but a call that it has handed to the app is then still to be run.
  let aborted = tap.stop;
  intercept(helper, Symbol.asyncIterator, (call) => {
    aborted = tap.leave;
    return call();
  });
  const ended = () => (helper.aborted ? aborted() : helper.errored ? tap.fail(undefined) : tap.end());
  for (const name of ['streamEvent', 'event', 'chunk']) helper.on(name, tap.push);
  // With a listener for `error`, a helper would take its errors as handled, and the app would never hear of them.
  helper.on('end', ended);
  if (helper.errored) ended();
  else if (helper.ended) tap.stop();
}

/** Replaces a method on the object itself, so that its other methods, which call that one, are followed too. */
function intercept(target: Loose, method: PropertyKey, around: (call: () => Loose) => unknown): void {
  if (!has(target, method)) return;
  const original = target[method];
  const value = (...args: unknown[]) => around(() => original.apply(target, args));
  Object.defineProperty(target, method, { value, writable: true, configurable: true });
}

/** Follows an iterable in place. A copy or a proxy would lose the private state that its methods depend on. */
function tapIterable(given: Loose, tap: Tap<unknown>): unknown {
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
      else if (runsByItself(result.value)) listen(result.value, tap);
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

function tapRequest(request: Loose, tap: Tap<unknown>) {
  const followed = Promise.resolve(request)
    .then((stream) => {
      checkSource(stream, false);
      return tapSource(stream, tap);
    })
    .catch((error) => {
      tap.fail(error);
      throw error;
    });
  if (!has(request, 'withResponse')) return followed;
  return Object.assign(followed, {
    withResponse: () => followed.then(async (data) => ({ ...(await request.withResponse()), data })),
  });
}

/** Gives back a stream, or a promise of one, that works as `source` does. `begin` is called before the tap is. */
export function tapSource(source: Loose, tap: Tap<Loose>, begin?: () => void): unknown {
  if (runsByItself(source)) {
    begin?.();
    listen(source, tap);
    return source;
  }
  const follow = has(source, 'getReader') ? tapReadable : isStream(source) ? tapIterable : tapRequest;
  // This throws for a stream that is locked, which must leave the pet as it is.
  const followed = follow(source, tap);
  begin?.();
  return followed;
}
