import { check } from '../../../check';
import type { Loose } from './signal';
import { has, type Tap } from './tap';
import { runsByItself, tapHelper } from './wrap-helper';
import { tapIterable } from './wrap-iterable';
import { tapReadable } from './wrap-readable';

const isStream = (value: unknown) => has(value, 'getReader') || has(value, Symbol.asyncIterator);

export const checkSource = (value: unknown, mayBePromise: boolean): void =>
  check(
    isStream(value) || (mayBePromise && has(value, 'then')),
    'stream',
    'an async iterable or a ReadableStream, or a promise of one',
    value,
  );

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
    tapHelper(source, tap);
    return source;
  }
  const follow = has(source, 'getReader') ? tapReadable : isStream(source) ? tapIterable : tapRequest;
  // This throws for a stream that is locked, which must leave the pet as it is.
  const followed = follow(source, tap);
  begin?.();
  return followed;
}
