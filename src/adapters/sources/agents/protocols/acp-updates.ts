import {
  type AgentSignal,
  answer,
  ask,
  COMPACT,
  DONE,
  END_TOOLS,
  FAIL,
  type Loose,
  START,
  STOPPED,
  type StatusPose,
  subagent,
  TEXT,
  THINK,
  tool,
  toolEnd,
  toolResult,
} from '../signal';

/** The id of the question that the session's state reports. */
const ACTION = 'requires_action';

export const createConnection = () => ({
  /** Those of both sides that have had no response. */
  requests: [] as Loose[],
  /** Whether the client's messages are heard too. If not, a turn begins with its first update. */
  seesPrompts: false,
  inTurn: false,
  endedCalls: new Set<unknown>(),
  /** The ids of their sessions. */
  subagents: new Set<unknown>(),
});
export type Connection = ReturnType<typeof createConnection>;

export const stopped = (reason: unknown): AgentSignal =>
  reason === 'end_turn' ? DONE : reason === 'error' ? FAIL : STOPPED;

export function endTurn(connection: Connection, ending: AgentSignal): AgentSignal[] {
  connection.inTurn = false;
  return [...answer(ACTION, true), END_TOOLS, ending];
}

function poseOfKind(kind: unknown): StatusPose | undefined {
  switch (kind) {
    case 'read':
    case 'fetch':
      return 'reading';
    case 'search':
      return 'searching';
    case 'edit':
      return 'writing';
    case 'think':
      return 'thinking';
    case 'delete':
    case 'move':
    case 'execute':
      return 'working';
  }
}

function callChanged({ endedCalls }: Connection, { toolCallId: id, status, name, title, kind }: Loose): AgentSignal[] {
  if (status === 'completed' || status === 'failed' || status === 'cancelled') endedCalls.add(id);
  if (endedCalls.has(id)) return status ? toolResult(id, status !== 'completed') : toolEnd(id);
  // A title is free text, so no status is guessed from its words.
  return tool(id, name ?? title, poseOfKind(kind) ?? (name ? undefined : 'working'));
}

function workOf(connection: Connection, update: Loose): AgentSignal[] {
  switch (update?.sessionUpdate) {
    case 'agent_thought_chunk':
    case 'agent_thought':
      return [THINK];
    case 'agent_message_chunk':
    case 'agent_message':
      return [TEXT];
    case 'tool_call':
    case 'tool_call_update':
      return callChanged(connection, update);
    case 'compaction_update':
      return update.status === 'in_progress' ? [COMPACT] : update.status ? [THINK] : [];
    default:
      return [];
  }
}

function inTurn(connection: Connection, signals: AgentSignal[]): AgentSignal[] {
  if (connection.inTurn) return signals;
  Object.assign(connection, { inTurn: true, endedCalls: new Set() });
  return [START, ...signals];
}

function stateChanged(connection: Connection, { state, stopReason }: Loose): AgentSignal[] {
  if (state === 'running') return inTurn(connection, answer(ACTION, true));
  if (state === 'requires_action') return inTurn(connection, ask(ACTION));
  return endTurn(connection, state === 'idle' ? stopped(stopReason) : STOPPED);
}

function subagentChanged({ subagents }: Connection, { sessionId: id, state }: Loose): AgentSignal[] {
  const isNew = !subagents.has(id);
  subagents.add(id);
  if (!state) return isNew ? subagent(id) : [];
  return state.state === 'running' || state.state === 'requires_action'
    ? subagent(id)
    : toolResult(id, state.stopReason && state.stopReason !== 'end_turn');
}

/** The parameters of a `session/update`. */
export function readUpdate(connection: Connection, params: Loose): AgentSignal[] {
  const update = params?.update;
  if (update?.sessionUpdate === 'subagent_update') return subagentChanged(connection, update);
  if (connection.subagents.has(params?.sessionId))
    return update?.sessionUpdate === 'state_update' ? subagentChanged(connection, { ...params, state: update }) : [];
  if (update?.sessionUpdate === 'state_update') return stateChanged(connection, update);
  const work = workOf(connection, update);
  if (connection.inTurn || work.every(({ type }) => type === 'toolEnd')) return work;
  // An update between turns belongs to no prompt, so no response would ever end it.
  return connection.seesPrompts ? [] : inTurn(connection, work);
}
