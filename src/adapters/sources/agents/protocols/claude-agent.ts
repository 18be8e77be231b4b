import { VARIANTS } from '../../../../engine/poses/variants';
import { withMemory } from '../memory';
import {
  type AgentSignal,
  answer,
  ask,
  COMPACT,
  DONE,
  END_TOOLS,
  FAIL,
  GOES_ON,
  isText,
  type Loose,
  listOf,
  type Protocol,
  RETRY,
  START,
  STOPPED,
  subagent,
  THINK,
  tool,
  toolEnd,
  toolResult,
} from '../signal';
import { readBlock, readDelta } from './anthropic-blocks';

/** The id of the question that the session's state reports. */
const ACTION = 'requires_action';

const createSession = () => ({
  turn: 'unknown' as 'unknown' | 'open' | 'over',
  /** Whether each running subagent is in the background. */
  subagents: new Map<unknown, boolean>(),
});
type Session = ReturnType<typeof createSession>;

/** One query may hold many turns, and a turn has no opening message that is always sent. */
function inTurn(session: Session, signals: AgentSignal | AgentSignal[]) {
  if (session.turn === 'open') return signals;
  session.turn = 'open';
  return [START, signals].flat();
}

const readOwnBlock = (block: Loose) =>
  block?.type === 'tool_use' && (block.name === 'Agent' || block.name === 'Task')
    ? tool(block.id, block.name, VARIANTS.delegating)
    : readBlock(block);

function endingOf({ subtype, is_error, terminal_reason, stop_reason, queued_turn_count, local_command }: Loose) {
  if (terminal_reason === 'aborted_streaming' || terminal_reason === 'aborted_tools') return STOPPED;
  if (is_error || (isText(subtype) && subtype.startsWith('error_'))) return FAIL;
  if (queued_turn_count > 0) return GOES_ON;
  // With an output schema, the answer is itself a tool call.
  const isAnswer = stop_reason == null || ['end_turn', 'stop_sequence', 'tool_use'].includes(stop_reason);
  const isDone = subtype === 'success' && (terminal_reason ?? 'completed') === 'completed';
  return isDone && isAnswer && !local_command ? DONE : STOPPED;
}

function endTurn(session: Session, ending: AgentSignal): AgentSignal[] {
  session.turn = 'over';
  const over = [...session.subagents].filter(([, isInBackground]) => !isInBackground || ending === FAIL);
  for (const [id] of over) session.subagents.delete(id);
  return [...over.flatMap(([id]) => toolEnd(id)), ...answer(ACTION, true), END_TOOLS, ending];
}

function taskStarted(session: Session, task: Loose): AgentSignal[] {
  // A shell command in the background, such as a development server, may never end.
  const isAgent = task.subagent_type || (isText(task.task_type) && /agent|workflow/.test(task.task_type));
  if (!isAgent || task.ambient || task.skip_transcript || !isText(task.task_id)) return [];
  const isAlone = session.turn === 'over' && !session.subagents.size;
  session.subagents.set(task.task_id, task.is_backgrounded !== false);
  const opened = subagent(task.task_id, task.subagent_type);
  return isAlone ? [START, ...opened, STOPPED] : opened;
}

function taskChanged(session: Session, id: unknown, { status, is_backgrounded }: Loose = {}): AgentSignal[] {
  if (!session.subagents.has(id)) return [];
  if (is_backgrounded) session.subagents.set(id, true);
  if ([undefined, 'pending', 'running', 'paused'].includes(status)) return [];
  session.subagents.delete(id);
  // The turn that left subagents running is not done if the last of them is not.
  const isLastWord = session.turn === 'over' && !session.subagents.size;
  return [...(isLastWord && status !== 'completed' ? [STOPPED] : []), ...toolEnd(id)];
}

function readSystemMessage(session: Session, message: Loose) {
  switch (message.subtype) {
    case 'init':
    case 'thinking_tokens':
      return inTurn(session, THINK);
    case 'status':
      if (message.status === 'compacting') return inTurn(session, COMPACT);
      if (message.status === 'requesting') return inTurn(session, THINK);
      return session.turn === 'open' && message.compact_result ? THINK : null;
    case 'compact_boundary':
      return session.turn === 'open' ? THINK : null;
    case 'api_retry':
      return session.turn === 'over' ? null : inTurn(session, [END_TOOLS, RETRY]);
    case 'worker_shutting_down':
      for (const id of session.subagents.keys()) session.subagents.set(id, false);
      return endTurn(session, STOPPED);
    case 'permission_denied':
      return message.agent_id ? toolEnd(message.tool_use_id) : toolResult(message.tool_use_id, true);
    case 'session_state_changed':
      if (message.state === 'idle') return session.turn === 'open' ? endTurn(session, STOPPED) : answer(ACTION, true);
      if (message.state === 'requires_action')
        return session.subagents.size ? ask(ACTION) : inTurn(session, ask(ACTION));
      return session.subagents.size ? answer(ACTION, true) : inTurn(session, answer(ACTION, true));
    case 'task_started':
      return taskStarted(session, message);
    case 'task_updated':
      return taskChanged(session, message.task_id, message.patch ?? {});
    case 'task_notification':
      return taskChanged(session, message.task_id, { status: message.status ?? 'stopped' });
  }
}

/** The messages of the Claude Agent SDK, which are also the lines of `claude -p --output-format stream-json`. */
export const claudeAgent: Protocol = withMemory((message, memory) => {
  const session = memory.recall(createSession);
  const blocks = listOf(message?.message?.content);
  // A subagent's own steps do not show, but a result may answer a question that the app has asked about its call.
  if (message?.parent_tool_use_id && message.type !== 'user') return null;
  switch (message?.type) {
    case 'stream_event': {
      const { type, delta, content_block: block } = message.event ?? {};
      if (type === 'message_start') return inTurn(session, THINK);
      const signals = type === 'content_block_start' ? readOwnBlock(block) : readDelta(delta);
      return signals && inTurn(session, signals);
    }
    case 'assistant':
      return inTurn(session, blocks.flatMap(readOwnBlock));
    case 'user':
      return blocks.flatMap((block) =>
        message.parent_tool_use_id ? toolEnd(block?.tool_use_id) : toolResult(block?.tool_use_id, block?.is_error),
      );
    case 'system':
      return readSystemMessage(session, message);
    case 'result':
      return endTurn(session, endingOf(message));
  }
});
