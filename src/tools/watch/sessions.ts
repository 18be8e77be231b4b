import { type Actor, createActor } from 'xstate';
import type { Letter } from './hook/inbox';
import { isSessionEnd, newSession, type Session } from './session';
import { type SessionEvent, type SessionSnapshot, sessionMachine } from './session-machine';
import type { SessionView, Standing } from './session-view';
import { viewOf } from './view-of';

const MOST_SESSIONS = 100;
const NEEDS_USER: readonly Standing[] = ['waiting', 'failed'];

export interface Sessions {
  hear(letter: Letter): void;
  /** It does nothing for a session that is not known. */
  send(id: string, event: SessionEvent): void;
  /** Those that need the user come first, the longest wait leading. The rest keep the order in which they came. */
  list(): SessionView[];
  /** All that is known, from which `createSessions` goes on. */
  known(): Session[];
  /** Returns a function that unsubscribes. */
  onChange(listener: () => void): () => void;
  dispose(): void;
}

const rankOf = ({ standing }: SessionView) =>
  NEEDS_USER.includes(standing) ? NEEDS_USER.indexOf(standing) : NEEDS_USER.length;

const byUrgency = (a: SessionView, b: SessionView) =>
  rankOf(a) - rankOf(b) || (NEEDS_USER.includes(a.standing) ? a.since - b.since : 0);

/** How much the user would miss a session. */
function worthOf(snapshot: SessionSnapshot): number {
  if (snapshot.matches('dismissed')) return 0;
  if (snapshot.matches('asking')) return 4;
  if (snapshot.hasTag('result') && snapshot.context.seenAt === undefined) return 3;
  return snapshot.context.standing === 'busy' ? 2 : 1;
}

/** The state is kept here and not in the page, so that every tab shows the same, whenever it was opened. */
export function createSessions(known: readonly Session[] = []): Sessions {
  const actors = new Map<string, Actor<typeof sessionMachine>>();
  const listeners = new Set<() => void>();
  const snapshots = () => [...actors.values()].map((actor) => actor.getSnapshot());

  function start(session: Session) {
    const actor = createActor(sessionMachine, { input: session });
    actors.set(session.id, actor);
    actor.subscribe(({ status }) => {
      if (status === 'done') actors.delete(session.id);
      for (const listener of listeners) listener();
    });
    actor.start();
  }

  function forget(id: string) {
    actors.get(id)?.stop();
    actors.delete(id);
  }

  /** The label is chosen once, because an agent's folder changes when it runs `cd`. */
  function freeLabel(project: string): string {
    const taken = snapshots().flatMap((each) =>
      each.matches('dismissed') && each.context.closed ? [] : each.context.label,
    );
    let label = project;
    for (let number = 2; taken.includes(label); number++) label = `${project} (${number})`;
    return label;
  }

  function add({ event: { session_id, project = 'Agent' }, at }: Letter) {
    if (actors.size >= MOST_SESSIONS) {
      const [least] = snapshots().sort((a, b) => worthOf(a) - worthOf(b) || a.context.heardAt - b.context.heardAt);
      if (least) forget(least.context.id);
    }
    start(newSession(session_id, freeLabel(project), at));
  }

  const send: Sessions['send'] = (id, event) => actors.get(id)?.send(event);

  known.forEach(start);
  return {
    send,
    hear(letter) {
      if (!actors.has(letter.event.session_id) && !isSessionEnd(letter)) add(letter);
      send(letter.event.session_id, { type: 'hook', letter });
    },
    list: () =>
      snapshots()
        .filter((snapshot) => !snapshot.matches('dismissed'))
        .map(viewOf)
        .sort(byUrgency),
    known: () => snapshots().map(({ context }) => context),
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    dispose: () => [...actors.keys()].forEach(forget),
  };
}
