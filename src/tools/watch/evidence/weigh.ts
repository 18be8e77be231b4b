import { waits } from '../../../adapters/sources/agents/hooks/calls';
import { isDone, isOver } from '../../../adapters/sources/agents/hooks/record';
import type { Evidence, Session } from '../session';
import { hasMark } from './command-mark';
import { descendantsOf, type Process } from './processes';
import type { Findings } from './transcript';

/** What a transcript adds to what the hooks have told. */
export function weighTranscript({ record, turnAt, origin, closed }: Session, findings: Findings): Evidence[] {
  const { ending, started, failedCall, hasReviewer } = findings;
  const running = closed ? undefined : findings.running?.map(({ id }) => id);
  if (ending && ending.at >= turnAt) {
    // A compaction that fails has lost no work.
    if (!isOver(record)) return [{ type: record.turn === 'tidying' ? 'stopped' : ending.how }];
    // Gemini CLI's hook ends a failed turn with no answer, and only its transcript tells why.
    if (origin?.agent === 'gemini' && record.turn === 'stopped' && ending.how === 'failed') return [{ type: 'failed' }];
  }
  if (isDone(record) && !record.quiet && failedCall && failedCall === record.lastCall)
    return [{ type: 'lastCallFailed' }];
  if (isDone(record) && running && running.join() !== record.background.join())
    return [{ type: 'leftRunning', ids: running }];
  return record.calls
    .filter((call) => waits(call) && (hasReviewer || started?.includes(call.id) || running?.includes(call.id)))
    .map(({ id }) => ({ type: 'granted', id }));
}

/** Codex's hooks do not tell a subagent that outlives its turn from one that has failed, but its own transcript does. */
export function weighSubagent({ record, closed }: Session, id: string, { isInTurn, ending }: Findings): Evidence[] {
  const isShown = record.subagents.includes(id);
  if (isInTurn && !isShown && isDone(record) && !closed) return [{ type: 'subagentRuns', id }];
  return isShown && isInTurn === false && ending ? [{ type: 'subagentCutShort', id }] : [];
}

/** The questions whose command can be known by its process. Of two commands that end alike, either may be the one. */
export const commandsAskedFor = ({ asks }: Session): Session['asks'] =>
  asks.filter((ask) => ask.command && !asks.some((other) => other !== ask && other.command?.sum === ask.command?.sum));

/** A command that the agent has started since it asked about it was allowed. */
export function weighProcesses(session: Session, all: readonly Process[]): Evidence[] {
  const started = session.pid ? descendantsOf(all, session.pid) : [];
  return commandsAskedFor(session)
    .filter(({ at, command }) =>
      started.some((each) => command && each.startedAfter >= at && hasMark(each.commandLine, command)),
    )
    .map(({ id }) => ({ type: 'granted', id }));
}
