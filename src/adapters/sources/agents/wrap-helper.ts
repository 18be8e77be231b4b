import type { Loose } from './signal';
import { has, intercept, type Tap } from './tap';

/** Anthropic's and OpenAI's stream helpers, such as `MessageStream`, run whether or not anyone iterates them. */
export const runsByItself = (value: Loose) => has(value, 'on') && has(value, 'done') && has(value.controller, 'abort');

async function* replay(missed: unknown[], helper: Loose, live?: AsyncIterator<unknown>) {
  try {
    yield* missed;
    if (live) yield* { [Symbol.asyncIterator]: () => live };
    else await helper.done();
  } finally {
    if (!helper.ended) helper.abort();
  }
}

/** Follows a stream helper by its own listeners. A loop that begins late still gets every event since this call. */
export function tapHelper(helper: Loose, tap: Tap<unknown>): void {
  /** The events so far, until a loop begins. */
  let missed: unknown[] | undefined = [];
  intercept(helper, Symbol.asyncIterator, (call) => {
    const earlier = missed;
    missed = undefined;
    return earlier?.length ? replay(earlier, helper, helper.ended ? undefined : call()) : call();
  });

  function push(event: unknown) {
    missed?.push(event);
    tap.push(event);
  }

  function end() {
    // Leaving a loop aborts a helper too, but a call that it has handed to the app is then still to be run.
    if (helper.aborted) return missed ? tap.stop() : tap.leave();
    return helper.errored ? tap.fail(undefined) : tap.end();
  }

  for (const name of ['streamEvent', 'event', 'chunk']) helper.on(name, push);
  // With a listener for `error`, a helper would take its errors as handled, and the app would never hear of them.
  helper.on('end', end);
  if (helper.errored) end();
  else if (helper.ended) tap.stop();
}
