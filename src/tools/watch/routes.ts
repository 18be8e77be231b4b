import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { Character } from '../../ports/character';
import { readHookEvent } from './hook/event';
import type { Sessions } from './sessions';
import { parseJson } from './stored';
import { throttle } from './throttle';

/** An event is a few short fields. */
export const MOST_BODY_BYTES = 16_384;
/** However many events come, a page hears of them once in this time. */
const SEND_MS = 100;

export const watchRoutes = (sessions: Sessions, character: Character): Hono =>
  new Hono()
    .post('/hook', async (context) => {
      const event = readHookEvent(parseJson(await context.req.text()));
      if (!event) return context.text('The body must be JSON with a hook_event_name and a session_id.', 400);
      sessions.hear({ version: 1, at: Date.now(), event });
      return context.body(null, 204);
    })
    .get('/character', (context) =>
      context.body(JSON.stringify(character), 200, { 'Content-Type': 'application/json' }),
    )
    .get('/sessions', (context) =>
      streamSSE(context, async (stream) => {
        let sent: string | undefined;
        function send() {
          const data = JSON.stringify(sessions.list());
          if (data !== sent) void stream.writeSSE({ data });
          sent = data;
        }
        const sending = throttle(SEND_MS, send);
        const unsubscribe = sessions.onChange(sending.soon);
        send();
        await new Promise<void>((resolve) => stream.onAbort(resolve));
        unsubscribe();
        sending.cancel();
      }),
    )
    .post('/sessions/:action{seen|dismiss|restore}', (context) => {
      const { id = '', since } = context.req.query();
      const type = context.req.param('action') as 'seen' | 'dismiss' | 'restore';
      // What the page saw may be an earlier result than the one that stands by now.
      if (type !== 'seen' || sessions.known().some((each) => each.id === id && each.since === Number(since)))
        sessions.send(id, { type });
      return context.body(null, 204);
    });
