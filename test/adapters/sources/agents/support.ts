import * as agents from 'statepet/agents';
import { drive } from '../../../support/driver';

const { followAgent, connectAgUi, petTransport, ...protocols } = agents;
export const PROTOCOLS = protocols;

/** A pet that follows a protocol. `story()` lets time pass and gives its bases, with each celebration in place. */
export function follow(protocol, options?) {
  const driver = drive({ sleepAfterMs: Infinity });
  const run = followAgent(driver.pet, protocol, options);
  return {
    driver,
    pet: driver.pet,
    run,
    wait: driver.wait,
    base: () => driver.state.base,
    story: () => storyOf(driver),
    /** Reads a stream to its end, slowly enough for every status to show. */
    async read(stream, onEvent = (_) => {}) {
      const events = [];
      for await (const event of await stream) {
        events.push(event);
        driver.wait(400);
        onEvent(event);
      }
      return events;
    },
  };
}

/** The story of some events, pushed slowly enough for every status to show. */
export function play(protocol, events, options?) {
  const { run, wait, story, driver } = follow(protocol, options);
  for (const event of events.flat()) {
    run.push(event);
    wait(400);
  }
  if (driver.errors.length) throw driver.errors[0];
  return story();
}

export function storyOf(driver) {
  driver.wait(10_000);
  return driver.trace
    .map(({ pose, base, variant }) => (pose === 'celebrate' ? pose : (variant ?? base)))
    .filter((name, i, all) => name !== all[i - 1] && !(name === 'idle' && all[i + 1] === 'celebrate'))
    .slice(1)
    .join(' ');
}

export const HANG = Symbol('the server sends nothing more until the request is aborted');

/** A `fetch` that answers each request with the next list of server-sent events, JSON object or HTTP status. */
export function serve(...replies) {
  return async (request, { signal } = request) => {
    const reply = replies.shift();
    if (typeof reply === 'number') return Response.json({ error: { message: 'Overloaded' } }, { status: reply });
    if (!Array.isArray(reply)) return Response.json(reply);
    const events = [...reply];
    const body = new ReadableStream({
      start: (controller) => signal?.addEventListener('abort', () => controller.error(signal.reason)),
      pull(controller) {
        const event = events.shift();
        if (event === HANG) return new Promise(() => {});
        if (!event) return controller.close();
        const name = event.type ? `event: ${event.type}\n` : '';
        controller.enqueue(new TextEncoder().encode(`${name}data: ${JSON.stringify(event)}\n\n`));
      },
    });
    return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  };
}
