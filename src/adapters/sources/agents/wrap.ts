import { check } from '../../../check';

export type Source<Event> = AsyncIterable<Event> | ReadableStream<Event>;

/** Hears what becomes of one stream. */
export interface Tap<Event> {
  push(event: Event): void;
  end(): void;
  fail(error: unknown): void;
  /** The reader stopped early, or the request was aborted. */
  leave(): void;
}

const isSource = (value: unknown): boolean =>
  isReadable(value) || typeof (value as AsyncIterable<unknown> | null)?.[Symbol.asyncIterator] === 'function';

export const checkSource = (value: unknown): void =>
  check(isSource(value), 'stream', 'an async iterable or a ReadableStream, or a promise of one', value);

const isReadable = (value: unknown): value is ReadableStream =>
  typeof (value as ReadableStream | null)?.getReader === 'function';

/** Written by hand because a generator could not be left while it waits for an event. */
function tapped<Event>(
  inner: AsyncIterator<Event>,
  tap: Tap<Event>,
): Required<Omit<AsyncIterableIterator<Event>, 'throw'>> {
  return {
    async next() {
      try {
        const result = await inner.next();
        if (result.done) tap.end();
        else tap.push(result.value);
        return result;
      } catch (error) {
        tap.fail(error);
        throw error;
      }
    },
    async return(value) {
      tap.leave();
      return (await inner.return?.(value)) ?? { done: true, value };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

function iterate<Event>(stream: ReadableStream<Event>): AsyncIterator<Event> {
  const reader = stream.getReader();
  return {
    next: () => reader.read() as Promise<IteratorResult<Event>>,
    return: (reason) => reader.cancel(reason).then(() => ({ done: true, value: undefined })),
  };
}

/** The same events in a stream of the same kind. Nothing is read ahead. */
export function passThrough<Event>(source: Source<Event>, tap: Tap<Event>): Source<Event> {
  if (!isReadable(source)) {
    // Anthropic's and OpenAI's streams end quietly when they are aborted; only their controller tells.
    const aborted = () => (source as { controller?: AbortController }).controller?.signal?.aborted;
    return tapped(source[Symbol.asyncIterator](), { ...tap, end: () => (aborted() ? tap.leave() : tap.end()) });
  }
  const events = tapped(iterate(source), tap);
  let cancelled = false;
  const stream = new ReadableStream<Event>(
    {
      async pull(controller) {
        const { done, value } = await events.next();
        if (cancelled) return;
        if (done) controller.close();
        else controller.enqueue(value);
      },
      async cancel(reason) {
        cancelled = true;
        await events.return(reason);
      },
    },
    { highWaterMark: 0 },
  );
  // Safari's streams are not iterable, but those that the AI SDK hands out are.
  return Symbol.asyncIterator in stream
    ? stream
    : Object.assign(stream, { [Symbol.asyncIterator]: () => iterate(stream) });
}
