import { recall } from '../memory';
import {
  type AgentSignal,
  ask,
  COMPACT,
  DONE,
  FAIL,
  isText,
  type Loose,
  type Protocol,
  START,
  STOPPED,
  subagent,
  TEXT,
  THINK,
  tool,
  toolEnd,
} from '../signal';

const MAIN = '';

/** A tool call, or a question that belongs to none. */
interface Call {
  readonly id: string;
  readonly name: unknown;
  /** The id of the subagent that made it, or `MAIN`. */
  readonly agent: string;
  waits?: boolean;
}

/** Hooks leave out ids and never report a granted permission, so the calls have to be kept to pair them up. */
const createSession = () => ({
  turn: 'unknown' as 'unknown' | 'open' | 'compacting' | 'over',
  calls: [] as Call[],
  subagents: [] as string[],
  madeIds: 0,
});
type Session = ReturnType<typeof createSession>;

const idOr = (session: Session, id: unknown) => (isText(id) ? id : `#${++session.madeIds}`);

function close(session: Session, isOver: (call: Call) => unknown): AgentSignal[] {
  const over = session.calls.filter(isOver);
  session.calls = session.calls.filter((call) => !over.includes(call));
  return over.flatMap(({ id }) => toolEnd(id));
}

function openSubagent(session: Session, id: string): AgentSignal[] {
  if (session.subagents.includes(id)) return [];
  session.subagents.push(id);
  // A run that has stopped hears nothing but a start, and a subagent in the background may outlive an interruption.
  const isAlone = session.turn === 'over' && session.subagents.length === 1;
  return isAlone ? [START, ...subagent(id), STOPPED] : subagent(id);
}

function closeSubagents(session: Session, ids: readonly unknown[]): AgentSignal[] {
  const over = session.subagents.filter((id) => ids.includes(id));
  session.subagents = session.subagents.filter((id) => !over.includes(id));
  return [...close(session, ({ agent }) => over.includes(agent)), ...over.flatMap(toolEnd)];
}

/** An agent takes its next step. That ends its wait, and shows that a turn is open if its prompt was missed. */
function step(session: Session, agent: string): AgentSignal[] {
  const answered = close(session, (call) => call.waits && call.agent === agent);
  if (agent !== MAIN) return [...answered, ...openSubagent(session, agent)];
  const wasOpen = session.turn === 'open';
  session.turn = 'open';
  return wasOpen ? answered : [START];
}

function wait(session: Session, agent: string, name?: unknown, id?: unknown): AgentSignal[] {
  const opening = agent !== MAIN ? openSubagent(session, agent) : session.turn === 'open' ? [] : step(session, MAIN);
  const own = session.calls.filter((call) => call.agent === agent && !call.waits);
  let call = own.filter((each) => (isText(id) ? each.id === id : each.name === (name ?? each.name))).at(-1);
  if (!call) {
    call = { id: idOr(session, id), name, agent };
    session.calls.push(call);
  }
  call.waits = true;
  return [...opening, ...ask(call.id, call.id)];
}

function callEnded(session: Session, agent: string, { tool_use_id: id, tool_name: name }: Loose): AgentSignal[] {
  const own = session.calls.filter((call) => call.agent === agent);
  const unnamed = own.filter((call) => call.id.startsWith('#') && (call.name ?? name) === name);
  const ended = own.find((call) => call.id === id) ?? unnamed[0];
  return close(session, (call) => call === ended);
}

function endTurn(session: Session, ending: AgentSignal): AgentSignal[] {
  session.turn = 'over';
  return [...close(session, ({ agent }) => agent === MAIN), ending];
}

/** No hook need follow for a subagent that an interruption ends, so none is waited for. */
const endAll = (session: Session, ending: AgentSignal) => [
  ...endTurn(session, ending),
  ...closeSubagents(session, session.subagents),
];

function notified(session: Session, agent: string, kind: unknown): AgentSignal[] {
  // Claude Code is back at its prompt. In releases with no `Interrupt` hook, nothing else says so.
  if (kind === 'idle_prompt') return session.turn === 'open' ? endTurn(session, STOPPED) : [];
  if (kind !== 'permission_prompt' && kind !== 'elicitation_dialog' && kind !== 'ToolPermission') return [];
  const isKnownOrLate = session.calls.some(({ waits }) => waits) || session.turn === 'over';
  return isKnownOrLate ? [] : wait(session, agent);
}

function compacted(session: Session): AgentSignal[] {
  if (session.turn === 'compacting') return endTurn(session, STOPPED);
  return session.turn === 'open' ? [THINK] : [];
}

/** The hook payloads of one session of Claude Code, Codex, Gemini CLI or Cursor. */
export const hooks: Protocol = (event: Loose) => {
  const session = recall(createSession);
  const agent = isText(event?.agent_id) ? event.agent_id : MAIN;
  const isMain = agent === MAIN;
  switch (event?.hook_event_name) {
    case 'UserPromptSubmit':
    case 'BeforeAgent':
    case 'beforeSubmitPrompt':
      if (!isMain) return null;
      session.turn = 'open';
      return [START, ...close(session, (call) => call.agent === MAIN)];
    case 'BeforeModel':
      return [...step(session, MAIN), ...close(session, (call) => call.agent === MAIN), THINK];
    case 'PostToolBatch':
      return [...close(session, (call) => call.agent === agent), ...(isMain && session.turn === 'open' ? [THINK] : [])];
    // These may be delivered after the turn's end, so they never open another.
    case 'afterAgentThought':
      return isMain && session.turn !== 'over' ? [...step(session, MAIN), THINK] : null;
    case 'MessageDisplay':
    case 'AfterModel':
    case 'afterAgentResponse':
      return isMain && session.turn !== 'over' ? [...step(session, MAIN), TEXT] : null;

    case 'PreToolUse':
    case 'BeforeTool':
    case 'preToolUse': {
      const signals = step(session, agent);
      const call = { id: idOr(session, event.tool_use_id), name: event.tool_name, agent };
      session.calls = [...session.calls.filter(({ id }) => id !== call.id), call];
      return isMain ? [...signals, ...tool(call.id, call.name)] : signals;
    }
    case 'PostToolUse':
    case 'PostToolUseFailure':
    case 'PermissionDenied':
    case 'AfterTool':
    case 'postToolUse':
    case 'postToolUseFailure':
      // Older releases of Claude Code report an interruption only here.
      return event.is_interrupt === true && isMain ? endAll(session, STOPPED) : callEnded(session, agent, event);

    case 'PermissionRequest':
      return wait(session, agent, event.tool_name);
    case 'Elicitation':
      return wait(session, agent, 'Elicitation', event.elicitation_id);
    case 'ElicitationResult':
      return callEnded(session, agent, { tool_use_id: event.elicitation_id, tool_name: 'Elicitation' });
    case 'Notification':
      return notified(session, agent, event.notification_type);

    case 'PreCompact':
    case 'preCompact':
      if (!isMain) return null;
      if (session.turn === 'open' && event.trigger !== 'manual') return COMPACT;
      // The user asked for this between turns, so no `Stop` follows.
      session.turn = event.trigger === 'auto' ? 'open' : 'compacting';
      return [START, ...close(session, (call) => call.agent === MAIN), COMPACT];
    case 'PostCompact':
      return isMain ? compacted(session) : null;
    case 'SessionStart':
      return event.source === 'compact' && isMain ? compacted(session) : null;

    case 'SubagentStart':
    case 'subagentStart':
      return openSubagent(session, idOr(session, event.agent_id ?? event.subagent_id));
    case 'SubagentStop':
    case 'subagentStop':
      return closeSubagents(session, [event.agent_id ?? event.subagent_id ?? session.subagents[0]]);

    case 'Stop':
    case 'AfterAgent': {
      if (!isMain) return null;
      // Claude Code lists what still runs, which makes up for a `SubagentStop` that was lost.
      const noneRuns = event.background_tasks?.length === 0;
      return noneRuns ? endAll(session, DONE) : endTurn(session, DONE);
    }
    case 'stop':
      return event.status === 'completed'
        ? endTurn(session, DONE)
        : endAll(session, event.status === 'error' ? FAIL : STOPPED);
    case 'StopFailure':
      return isMain ? endAll(session, FAIL) : closeSubagents(session, [agent]);
    case 'Interrupt':
    case 'SessionEnd':
    case 'sessionEnd':
      return endAll(session, STOPPED);
  }
};
