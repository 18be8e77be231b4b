import { useEffect, useState } from 'preact/hooks';
import type { SessionView } from '../session-view';

const RECONNECT_MS = 1000;

export type Connection = readonly SessionView[] | 'connecting' | 'lost';

/** A session that has not changed stays the same object, so that its card is not drawn again. */
function keepUnchanged(before: Connection, next: SessionView[]): SessionView[] {
  const known = new Map(typeof before === 'string' ? [] : before.map((view) => [JSON.stringify(view), view]));
  return next.map((view) => known.get(JSON.stringify(view)) ?? view);
}

/** The watcher's sessions, as they change. With no connection there are none, since nothing is then known of them. */
export function useSessions(): Connection {
  const [sessions, setSessions] = useState<Connection>('connecting');
  useEffect(() => {
    let events: EventSource;
    let retry: ReturnType<typeof setTimeout>;
    function connect() {
      events = new EventSource('./sessions');
      events.onmessage = ({ data }) => setSessions((before) => keepUnchanged(before, JSON.parse(data)));
      // The browser itself gives up for good after one answer that is not a stream.
      events.onerror = () => {
        events.close();
        setSessions('lost');
        retry = setTimeout(connect, RECONNECT_MS);
      };
    }
    connect();
    return () => {
      clearTimeout(retry);
      events.close();
    };
  }, []);
  return sessions;
}

/** A request that fails needs no word of its own, because the page then says that the watcher has stopped. */
export function tell(action: 'seen' | 'dismiss' | 'restore', { id, since }: SessionView): void {
  const query = new URLSearchParams({ id, since: String(since) });
  fetch(`./sessions/${action}?${query}`, { method: 'POST' }).catch(() => {});
}
