import { type Call, MAIN, waits } from '../../adapters/sources/agents/hooks/calls';
import { grant, type HookRecord, isOver, NO_RECORD, recordEvent } from '../../adapters/sources/agents/hooks/record';
import { readTools } from '../../adapters/sources/agents/tools';
import type { CommandMark } from './evidence/command-mark';
import type { Letter } from './hook/inbox';
import type { Origin } from './hook/origin';
import type { Standing } from './session-view';

/** All that is known of one session, as plain data. Its chart works out its state from this, also after a restart. */
export interface Session {
  readonly id: string;
  readonly label: string;
  readonly record: HookRecord;
  /** The open permission requests, by the id of their call. */
  readonly asks: readonly { readonly id: string; readonly at: number; readonly command?: CommandMark }[];
  /** The subagents of this turn that have sent no `SubagentStop`. After Codex's `Stop`, the record no longer has them. */
  readonly unstopped?: readonly string[];
  readonly heardAt: number;
  /** When the latest turn began. */
  readonly turnAt: number;
  readonly standing: Standing;
  readonly since: number;
  /** When the user saw the result that stands. */
  readonly seenAt?: number;
  readonly dismissedAt?: number;
  /** How the agent has gone: with a last hook, or `midTurn` with none. */
  readonly closed?: 'quit' | 'midTurn';
  readonly origin?: Origin;
  /** The agent's process, once two hooks have named the same one. A single hook may have named a passing wrapper. */
  readonly pid?: number;
}

/** What the watcher has found out by itself. */
export type Evidence =
  | { readonly type: 'leftRunning'; readonly ids: readonly string[] }
  | { readonly type: 'subagentRuns' | 'subagentCutShort'; readonly id: string }
  | { readonly type: 'granted'; readonly id: string }
  | { readonly type: 'stopped' | 'failed' | 'died' | 'lastCallFailed' };

const MOST_UNSTOPPED = 20;

export const poseOfTool = readTools();

/** Permission requests, and calls of a tool whose whole work is to ask. */
export const questionsOf = ({ record }: Session): Call[] =>
  record.calls.filter((call) => waits(call) || (call.agent === MAIN && poseOfTool(call.name ?? '') === 'waiting'));

export const isAtWork = ({ record }: Session): boolean =>
  record.subagents.length > 0 || !(isOver(record) || record.turn === 'unknown');

export const isSessionEnd = ({ event }: Letter): boolean =>
  /^sessionend$/i.test(event.hook_event_name) && !event.agent_id;

export const newSession = (id: string, label: string, at: number): Session => ({
  id,
  label,
  record: NO_RECORD,
  asks: [],
  heardAt: at,
  turnAt: at,
  standing: 'ready',
  since: at,
});

function withRecord(session: Session, record: HookRecord, at: number, command?: CommandMark): Session {
  const asks = record.calls
    .filter(waits)
    .map(({ id }) => session.asks.find((ask) => ask.id === id) ?? { id, at, command });
  return { ...session, record, asks, heardAt: at, turnAt: record.turns === session.record.turns ? session.turnAt : at };
}

export function hear(session: Session, letter: Letter): Session {
  const { event, at } = letter;
  const record = recordEvent(session.record, event);
  const origin = event.agent_id ? undefined : letter.origin;
  const isSameProcess = origin?.pid === session.origin?.pid;
  const isNews = record !== session.record && !isSessionEnd(letter);
  const carried = record.turns === session.record.turns ? (session.unstopped ?? []) : [];
  const stopped = event.hook_event_name === 'SubagentStop' ? event.agent_id : undefined;
  const isBack = isNews || /^sessionstart$/i.test(event.hook_event_name);
  return {
    ...withRecord(session, record, at, event.command),
    ...(origin && { origin, pid: isSameProcess ? origin.pid : undefined }),
    unstopped: [...new Set([...carried, ...record.subagents])].filter((id) => id !== stopped).slice(-MOST_UNSTOPPED),
    closed: isSessionEnd(letter) ? (session.closed ?? 'quit') : isBack ? undefined : session.closed,
    dismissedAt: isNews ? undefined : session.dismissedAt,
  };
}

export function learn(session: Session, evidence: Evidence, at: number): Session {
  const { record } = session;
  const asIf = (hook_event_name: string, agent_id?: string) =>
    withRecord(session, recordEvent(record, { hook_event_name, agent_id }), at);
  switch (evidence.type) {
    case 'granted':
      return withRecord(session, grant(record, evidence.id), at);
    case 'lastCallFailed':
      return { ...session, record: { ...record, quiet: true } };
    case 'leftRunning': {
      // By the hooks alone, a last call with no end looks like one that was refused.
      const quiet = record.quiet && !evidence.ids.some((id) => id === record.lastCall);
      return { ...session, record: { ...record, background: evidence.ids, quiet } };
    }
    case 'subagentRuns':
      return { ...session, record: { ...record, subagents: [...record.subagents, evidence.id] } };
    case 'subagentCutShort':
      return asIf('StopFailure', evidence.id);
    case 'stopped':
      return asIf('Interrupt');
    case 'failed':
      return { ...asIf('StopFailure'), dismissedAt: undefined };
    case 'died':
      return { ...asIf('SessionEnd'), pid: undefined, closed: isAtWork(session) ? 'midTurn' : 'quit' };
  }
}
