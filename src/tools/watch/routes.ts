import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { Character } from '../../ports/character';
import { readHookEvent } from './hook-event';
import type { Sessions } from './sessions';

/** `statepet hook` sends a few short fields. */
export const MOST_BODY_BYTES = 16_384;

export const watchRoutes = (sessions: Sessions, character: Character): Hono =>
  new Hono()
    .post('/hook', async (context) => {
      const event = readHookEvent(await context.req.json().catch(() => undefined));
      if (!event) return context.text('The body must be JSON with a hook_event_name and a session_id.', 400);
      sessions.hear(event);
      return context.body(null, 204);
    })
    .get('/character', (context) =>
      context.body(JSON.stringify(character), 200, { 'Content-Type': 'application/json' }),
    )
    .get('/sessions', (context) =>
      streamSSE(context, async (stream) => {
        const send = () => void stream.writeSSE({ data: JSON.stringify(sessions.list()) });
        const unsubscribe = sessions.onChange(send);
        send();
        await new Promise<void>((resolve) => stream.onAbort(resolve));
        unsubscribe();
      }),
    )
    .delete('/sessions', (context) => {
      sessions.remove(context.req.query('id') ?? '');
      return context.body(null, 204);
    });
