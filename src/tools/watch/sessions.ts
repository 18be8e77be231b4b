import type { HookEvent } from './hook-event';
import { type Session, startSession } from './session';
import type { SessionView, Standing } from './session-view';

const MOST_SESSIONS = 100;
const NEEDS_USER: readonly Standing[] = ['waiting', 'failed'];

export interface Sessions {
  hear(event: HookEvent): void;
  /** Those that need the user come first, the longest wait leading. The rest keep the order in which they came. */
  list(): SessionView[];
  /** Returns a function that unsubscribes. */
  onChange(listener: () => void): () => void;
  remove(id: string): void;
  dispose(): void;
}

const rankOf = ({ standing }: SessionView) =>
  NEEDS_USER.includes(standing) ? NEEDS_USER.indexOf(standing) : NEEDS_USER.length;

const byUrgency = (a: SessionView, b: SessionView) =>
  rankOf(a) - rankOf(b) || (NEEDS_USER.includes(a.standing) ? a.since - b.since : 0);

export function createSessions(): Sessions {
  const sessions = new Map<string, Session>();
  const listeners = new Set<() => void>();
  const list = () => [...sessions.values()].map(({ view }) => view).sort(byUrgency);

  function announce() {
    for (const listener of listeners) listener();
  }

  function remove(id: string) {
    sessions.get(id)?.dispose();
    if (sessions.delete(id)) announce();
  }

  /** The label is chosen once, because an agent's folder changes when it runs `cd`. */
  function freeLabel(project: string): string {
    const taken = list().map(({ label }) => label);
    let label = project;
    for (let number = 2; taken.includes(label); number++) label = `${project} (${number})`;
    return label;
  }

  function add({ session_id: id, project = 'Agent' }: HookEvent): Session {
    if (sessions.size >= MOST_SESSIONS) {
      const [leastUrgent] = list().sort((a, b) => rankOf(b) - rankOf(a) || a.since - b.since);
      if (leastUrgent) remove(leastUrgent.id);
    }
    const session = startSession(id, freeLabel(project), announce, () => remove(id));
    sessions.set(id, session);
    announce();
    return session;
  }

  return {
    list,
    remove,
    hear(event) {
      if (/^sessionend$/i.test(event.hook_event_name)) remove(event.session_id);
      else (sessions.get(event.session_id) ?? add(event)).hear(event);
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    dispose: () => [...sessions.keys()].forEach(remove),
  };
}
