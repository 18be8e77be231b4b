import { resolve } from 'node:path';
import { ownPidSpace } from '../hook/origin';
import type { Evidence, Session } from '../session';
import type { Sessions } from '../sessions';
import { idleSince } from './claude-status';
import { isAlive, listProcesses } from './processes';
import { type Findings, followTranscript } from './transcript';
import { commandsAskedFor, weighProcesses, weighSubagent, weighTranscript } from './weigh';

/** Looks for what hooks do not tell. `readInbox` is called before a process counts as dead, for its last words. */
export function createLookout(sessions: Sessions, home: string, readInbox: () => void) {
  let transcripts = new Map<string, () => Findings>();
  const pidSpace = ownPidSpace();
  let isListing = false;

  function tell({ id }: Session, found: readonly Evidence[]) {
    for (const evidence of found) sessions.send(id, { type: 'evidence', evidence });
  }

  function atTranscripts() {
    const before = transcripts;
    transcripts = new Map();
    for (const session of sessions.known()) {
      const { id, origin, record, seenAt, unstopped = [] } = session;
      if (!origin || !record.turns || seenAt) continue;
      const folder = resolve(home, origin.transcripts);
      const read = (thread: string) => {
        const readOn = before.get(thread) ?? followTranscript(origin.agent, folder, thread);
        transcripts.set(thread, readOn);
        return readOn();
      };
      tell(session, weighTranscript(session, read(id)));
      if (origin.agent === 'codex')
        for (const each of unstopped) tell(session, weighSubagent(session, each, read(each)));
      // A compaction that is cancelled leaves no other trace.
      if (
        origin.agent === 'claude' &&
        record.turn === 'tidying' &&
        (idleSince(folder, origin.pid, id) ?? 0) > session.turnAt
      )
        tell(session, [{ type: 'stopped' }]);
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
