import { resolve } from 'node:path';
import { ownPidSpace } from '../hook/origin';
import type { Evidence, Session } from '../session';
import type { Sessions } from '../sessions';
import { isAlive, listProcesses } from './processes';
import { type Findings, followTranscript } from './transcript';
import { commandsAskedFor, weighProcesses, weighTranscript } from './weigh';

/** Looks for what hooks do not tell. `readInbox` is called before a process counts as dead, for its last words. */
export function createLookout(sessions: Sessions, home: string, readInbox: () => void) {
  const transcripts = new Map<string, () => Findings>();
  const pidSpace = ownPidSpace();
  let isListing = false;

  function tell({ id }: Session, found: readonly Evidence[]) {
    for (const evidence of found) sessions.send(id, { type: 'evidence', evidence });
  }

  function atTranscripts() {
    const known = sessions.known();
    for (const id of transcripts.keys()) if (!known.some((each) => each.id === id)) transcripts.delete(id);
    for (const session of known) {
      const { id, origin, record, seenAt } = session;
      if (!origin || !record.turns || seenAt) continue;
      const read = transcripts.get(id) ?? followTranscript(origin.agent, resolve(home, origin.transcripts), id);
      transcripts.set(id, read);
      tell(session, weighTranscript(session, read()));
    }
  }

  /** The sessions whose process can be looked up from here. */
  const withProcess = () =>
    sessions.known().filter(({ pid, closed, origin }) => pid && !closed && origin?.pidSpace === pidSpace);

  async function atProcesses() {
    const dead = withProcess().flatMap(({ pid }) => (pid && !isAlive(pid) ? pid : []));
    if (dead.length) readInbox();
    for (const session of withProcess())
      if (session.pid && dead.includes(session.pid)) tell(session, [{ type: 'died' }]);

    if (isListing || !withProcess().some((session) => commandsAskedFor(session).length)) return;
    isListing = true;
    const all = await listProcesses();
    isListing = false;
    for (const session of withProcess()) tell(session, weighProcesses(session, all));
  }

  return { atTranscripts, atProcesses };
}
