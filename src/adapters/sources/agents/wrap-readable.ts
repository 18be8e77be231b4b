import type { Tap } from './tap';

function iterate<Event>(stream: ReadableStream<Event>): AsyncIterator<Event> {
  const reader = stream.getReader();
  return {
    next: () => reader.read() as Promise<IteratorResult<Event>>,
    return: (reason) => reader.cancel(reason).then(() => ({ done: true, value: undefined })),
  };
}

/** Gives a stream the methods and fields that another has from its class, as those of LangChain do. */
function adoptSubclass(stream: ReadableStream, source: ReadableStream, tap: Tap<never>): void {
  Object.setPrototypeOf(stream, Object.getPrototypeOf(source));
  Object.assign(stream, Object.fromEntries(Object.entries(source)));
  const { cancel } = stream;
  if (cancel === ReadableStream.prototype.cancel) return;
  // A subclass's own `cancel` may abort its work directly, unknown to the stream.
  stream.cancel = (reason) => {
    tap.leave();
    return cancel.call(stream, reason);
  };
}

/** The same events in a new stream, since pipes read past any method that is replaced. Nothing is read ahead. */
export function tapReadable<Event>(source: ReadableStream<Event>, tap: Tap<Event>): ReadableStream<Event> {
  const reader = source.getReader();
  let cancelled = false;
  const stream = new ReadableStream<Event>(
    {
      async pull(controller) {
        const { done, value } = await reader.read().catch((error) => {
          tap.fail(error);
          throw error;
        });
        if (cancelled) return;
        if (done) {
          tap.end();
          controller.close();
        } else {
          tap.push(value);
          controller.enqueue(value);
        }
      },
      cancel(reason) {
        cancelled = true;
        tap.leave();
        return reader.cancel(reason);
      },
    },
    { highWaterMark: 0 },
  );
  if (source instanceof ReadableStream) adoptSubclass(stream, source, tap);
  // Safari's streams are not iterable, but those that the AI SDK hands out are.
  return Symbol.asyncIterator in stream
    ? stream
    : Object.assign(stream, { [Symbol.asyncIterator]: () => iterate(stream) });
}
