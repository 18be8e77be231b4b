import { useEffect, useState } from 'preact/hooks';
import type { SessionView } from '../session-view';

/** The watcher's sessions, as they change. With no connection there are none, since nothing is then known of them. */
export function useSessions(): readonly SessionView[] | 'connecting' | 'lost' {
  const [sessions, setSessions] = useState<ReturnType<typeof useSessions>>('connecting');
  useEffect(() => {
    const events = new EventSource('./sessions');
    events.onmessage = ({ data }) => setSessions(JSON.parse(data));
    events.onerror = () => setSessions('lost');
    return () => events.close();
  }, []);
  return sessions;
}

export const dismiss = (id: string): Promise<unknown> =>
  fetch(`./sessions?${new URLSearchParams({ id })}`, { method: 'DELETE' });
