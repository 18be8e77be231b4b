import { type Call, callEnded, callsMeant, MAIN, waits } from './calls';
import type { HookFacts } from './payload';

export const ENDINGS = ['done', 'nearlyDone', 'stopped', 'failed'] as const;
type Ending = (typeof ENDINGS)[number];
/** `tidying` is a compaction between turns, which no `Stop` follows. */
export const TURNS = ['unknown', 'thinking', 'writing', 'compacting', 'tidying', ...ENDINGS] as const;

/**
 * What a session's hooks have told so far, as plain data. Hooks leave out ids and many endings, so this pairs them up.
 * The chart of a run and that of a watched session decide what it looks like.
 */
export interface HookRecord {
  /** The latest word on the session's own turn. */
  readonly turn: (typeof TURNS)[number];
  /** How many turns have begun. */
  readonly turns: number;
  readonly calls: readonly Call[];
  readonly subagents: readonly string[];
  /** The ids of commands that were left running, such as a development server. */
  readonly background: readonly string[];
  /** The call of the session's own agent that began last. */
  readonly lastCall?: string;
  /** Whether the turn is not to be celebrated, as when its last call was denied or has failed. */
  readonly quiet: boolean;
  /** Whether a subagent has ended since the model was last called, so that Claude Code has yet to take up its result. */
  readonly hasUnreadResult: boolean;
  readonly madeIds: number;
}

export const NO_RECORD: HookRecord = {
  turn: 'unknown',
  turns: 0,
  calls: [],
  subagents: [],
  background: [],
  quiet: false,
  hasUnreadResult: false,
  madeIds: 0,
};

/** Of calls and subagents whose end is never reported, only this many are kept. */
const MOST_OPEN = 200;

export const isOver = ({ turn }: HookRecord): boolean => ENDINGS.includes(turn as Ending);
export const isDone = ({ turn }: HookRecord): boolean => turn === 'done' || turn === 'nearlyDone';
const isOpen = ({ turn }: HookRecord) => turn === 'thinking' || turn === 'writing' || turn === 'compacting';

const withTurn = (record: HookRecord, turn: HookRecord['turn']) =>
  record.turn === turn ? record : { ...record, turn };

function beginTurn(record: HookRecord, turn: HookRecord['turn'] = 'thinking'): HookRecord {
  const calls = record.calls.filter(({ agent }) => agent !== MAIN);
  return { ...record, turn, turns: record.turns + 1, calls, lastCall: undefined, quiet: false, hasUnreadResult: false };
}

/** A step of the session's own agent shows that a turn is open, even if its prompt was missed. */
const inTurn = (record: HookRecord, turn: HookRecord['turn'] = 'thinking') =>
  isOpen(record) ? withTurn(record, turn) : beginTurn(record, turn);

/** The model has all its results, so a call that is still open never ran. */
function endCalls(record: HookRecord, agent: string): HookRecord {
  const neverRan = record.calls.some((call) => call.agent === agent && (call.id === record.lastCall || waits(call)));
  const calls = record.calls.filter((call) => call.agent !== agent);
  return { ...record, calls, quiet: record.quiet || (agent === MAIN && neverRan) };
}

function endTurn(record: HookRecord, turn: Ending, subagents = record.subagents): HookRecord {
  const { calls, quiet } = endCalls(record, MAIN);
  return { ...record, turn, quiet, subagents, calls: calls.filter(({ agent }) => subagents.includes(agent)) };
}

/** A subagent's end may never be reported. Its question is still on the screen, though, whatever ends the turn. */
const askingSubagents = ({ subagents, calls }: HookRecord) =>
  subagents.filter((id) => calls.some((call) => call.agent === id && waits(call)));

function openSubagent(record: HookRecord, id: string): HookRecord {
  if (record.subagents.includes(id)) return record;
  // A turn whose end has been shown is not celebrated again.
  const quiet = record.quiet || (isOver(record) && !record.subagents.length);
  return { ...record, quiet, subagents: [...record.subagents, id].slice(-MOST_OPEN) };
}

function closeSubagent(record: HookRecord, id: string | undefined, failed = false): HookRecord {
  if (id === undefined) return record;
  const rest = endCalls(record, id);
  if (!record.subagents.includes(id)) return rest.calls.length < record.calls.length ? rest : record;
  const subagents = record.subagents.filter((each) => each !== id);
  const turn = isDone(record) && !subagents.length ? (failed ? 'stopped' : 'nearlyDone') : record.turn;
  return { ...rest, subagents, turn, hasUnreadResult: true };
}

function addCall(record: HookRecord, call: Omit<Call, 'id'>, id = `#${record.madeIds}`): HookRecord {
  const calls = [...record.calls.filter((each) => each.id !== id), { ...call, id }].slice(-MOST_OPEN);
  return { ...record, calls, madeIds: record.madeIds + 1, ...(call.agent === MAIN && { lastCall: id }) };
}

function callBegan(before: HookRecord, agent: string, event: HookFacts): HookRecord {
  const record = agent === MAIN ? inTurn(before) : event.is_subagent ? openSubagent(before, agent) : before;
  const { tool_name: name, input_mark: mark, tool_use_id: id } = event;
  // Its question may have come first, and a payload may come twice.
  const earlier = callsMeant(record.calls, agent, event).find((call) => call.asked === 'only' || call.id === id);
  const calls = record.calls.filter((call) => call !== earlier);
  return addCall(
    { ...record, calls },
    { name, mark, agent, asked: earlier && waits(earlier) ? 'waits' : undefined },
    id,
  );
}

function closeCall(record: HookRecord, agent: string, event: HookFacts, failed: boolean): HookRecord {
  const ended = callEnded(record.calls, agent, event);
  const calls = record.calls.filter((call) => call !== ended);
  if (agent === MAIN && isOpen(record)) return { ...record, calls, quiet: failed, hasUnreadResult: false };
  return ended ? { ...record, calls } : record;
}

/** Where several calls look alike, all of them wait, so that the wait lasts until the right one has ended. */
function ask(before: HookRecord, agent: string, event: HookFacts): HookRecord {
  const record = agent === MAIN ? inTurn(before) : openSubagent(before, agent);
  const meant = callsMeant(record.calls, agent, event);
  const { tool_name: name, input_mark: mark, tool_use_id: id } = event;
  if (!meant.length) return addCall(record, { name, mark, agent, asked: 'only' }, id);
  const asks = (call: Call) => meant.includes(call) && !waits(call);
  return { ...record, calls: record.calls.map((call) => (asks(call) ? { ...call, asked: 'waits' } : call)) };
}

/** No hook tells that a permission was granted, but other evidence may. */
export const grant = (record: HookRecord, id: string): HookRecord => ({
  ...record,
  calls: record.calls.map((call) => (call.id === id ? { ...call, asked: 'granted' } : call)),
});

function notified(record: HookRecord, agent: string, event: HookFacts): HookRecord {
  const { kind } = event;
  // Claude Code is back at its prompt. After a cancelled compaction, and in older releases, nothing else says so.
  if (kind === 'idle_prompt') return isOver(record) || !record.turns ? record : endTurn(record, 'stopped');
  if (kind === 'ToolPermission') return ask(record, agent, event);
  if (kind !== 'permission_prompt' && kind !== 'elicitation_dialog') return record;
  const isKnownOrLate = record.calls.some(({ asked }) => asked) || isOver(record);
  return isKnownOrLate ? record : ask(record, agent, event);
}

function compacted(record: HookRecord): HookRecord {
  if (record.turn === 'tidying') return endTurn(record, 'stopped');
  return record.turn === 'compacting' ? withTurn(record, 'thinking') : record;
}

/** Claude Code lists what still runs. Codex does not, and reports no end for a subagent that fails or is closed. */
function turnStopped(record: HookRecord, { background_tasks: tasks, failed }: HookFacts): HookRecord {
  const wasCutShort = record.turn === 'stopped' || record.turn === 'failed';
  if (wasCutShort) return record;
  const turn = failed || record.turn === 'tidying' ? 'stopped' : 'done';
  if (!tasks) return endTurn(record, turn, askingSubagents(record));
  const agents = tasks.filter(
    ({ id, type }) => type === 'subagent' || type === 'workflow' || record.subagents.includes(id),
  );
  const background = tasks.filter((task) => !agents.includes(task)).map(({ id }) => id);
  const subagents = agents.length ? [...new Set([...agents.map(({ id }) => id), ...askingSubagents(record)])] : [];
  const goesOn = turn === 'done' && record.hasUnreadResult;
  return { ...endTurn(record, goesOn ? 'nearlyDone' : turn, subagents), background };
}

/** Gemini CLI's subagents call the model under their session's id, while the session's own calls are still open. */
const hasInnerAgent = ({ calls }: HookRecord) => calls.some((call) => call.name === 'invoke_agent' && !waits(call));

/** The record after one more event. It is the same object if the event has changed nothing. */
export function recordEvent(record: HookRecord, event: HookFacts): HookRecord {
  const agent = event.agent_id ?? MAIN;
  const isMain = agent === MAIN;
  switch (event.hook_event_name) {
    case 'UserPromptSubmit':
    case 'BeforeAgent':
    case 'beforeSubmitPrompt':
      if (isMain) return beginTurn(record);
      return event.is_subagent ? openSubagent(record, agent) : record;
    case 'BeforeModel':
      return hasInnerAgent(record) ? record : endCalls(inTurn(record), MAIN);
    case 'PostToolBatch':
      if (!isMain) return endCalls(record, agent);
      return isOpen(record) ? { ...endCalls(inTurn(record), MAIN), hasUnreadResult: false } : record;
    // These may be delivered after the turn's end, so they never open another.
    case 'afterAgentThought':
      return isMain && !isOver(record) ? inTurn(record) : record;
    case 'MessageDisplay':
    case 'AfterModel':
    case 'afterAgentResponse':
      return isMain && !isOver(record) ? inTurn(record, 'writing') : record;

    case 'PreToolUse':
    case 'BeforeTool':
    case 'preToolUse':
      return callBegan(record, agent, event);
    case 'PostToolUse':
    case 'AfterTool':
    case 'postToolUse':
      return closeCall(record, agent, event, !!event.failed);
    case 'PostToolUseFailure':
    case 'postToolUseFailure':
    case 'PermissionDenied':
      // Older releases of Claude Code report an interruption only here.
      return event.is_interrupt && isMain ? endTurn(record, 'stopped', []) : closeCall(record, agent, event, true);

    case 'PermissionRequest':
      return ask(record, agent, event);
    case 'Elicitation':
      return ask(record, agent, { ...event, tool_name: 'Elicitation' });
    case 'ElicitationResult':
      return closeCall(record, agent, { ...event, tool_name: 'Elicitation' }, false);
    case 'Notification':
      return notified(record, agent, event);

    case 'PreCompact':
      if (!isMain) return record;
      if (event.kind === 'manual' || isOver(record)) return beginTurn(record, 'tidying');
      return inTurn(record, 'compacting');
    // No event of Cursor's ends a compaction, so one shows only in a turn, whose next step ends it.
    case 'preCompact':
      return isOpen(record) && event.kind !== 'manual' ? withTurn(record, 'compacting') : record;
    case 'PostCompact':
      return isMain ? compacted(record) : record;
    case 'SessionStart':
      if (!isMain) return record;
      if (event.kind === 'compact') return compacted(record);
      // An agent that was killed in the middle of a turn has been started again.
      return event.kind === 'resume' && isOpen(record) ? endTurn(record, 'stopped', []) : record;

    case 'SubagentStart':
    case 'subagentStart':
      return openSubagent({ ...record, madeIds: record.madeIds + 1 }, event.agent_id ?? `#${record.madeIds}`);
    case 'SubagentStop':
    case 'subagentStop':
      return closeSubagent(record, event.agent_id ?? record.subagents[0]);

    case 'Stop':
    case 'AfterAgent':
      return isMain ? turnStopped(record, event) : record;
    case 'stop':
      if (event.kind === 'completed') return endTurn(record, 'done');
      return endTurn(record, event.kind === 'error' ? 'failed' : 'stopped', []);
    case 'StopFailure':
      if (isMain) return endTurn(record, 'failed', askingSubagents(record));
      // An agent that never started is a hidden one, such as the one that compacts.
      return record.subagents.includes(agent) ? closeSubagent(record, agent, true) : compacted(record);
    case 'Interrupt':
      if (isMain) return endTurn(record, 'stopped', []);
      return record.subagents.includes(agent) ? closeSubagent(record, agent, true) : compacted(record);
    case 'SessionEnd':
    case 'sessionEnd':
      if (!isMain) return closeSubagent(record, agent, true);
      if (isOver(record) && !record.subagents.length) return { ...record, background: [] };
      return { ...endTurn(record, 'stopped', []), background: [] };
    default:
      return record;
  }
}
