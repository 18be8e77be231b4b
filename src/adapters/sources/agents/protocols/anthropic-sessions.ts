import type { Memory, Reader } from '../memory';
import {
  answer,
  ask,
  CANCEL,
  DONE,
  END_TOOLS,
  FAIL,
  GOES_ON,
  type Loose,
  ownedBy,
  RETRY,
  START,
  STOPPED,
  subagent,
  TEXT,
  THINK,
  tool,
  toolEnd,
  toolResult,
} from '../signal';

/** The session's own thread reports its status too, so only threads that it has created count as subagents. */
const createThreads = () => ({ children: new Set<unknown>(), running: new Set<unknown>() });

function threadRuns(memory: Memory, { session_thread_id: thread, agent_name: name }: Loose) {
  const { children, running } = memory.recall(createThreads);
  if (!children.has(thread)) return null;
  running.add(thread);
  return subagent(thread, name);
}

function threadEnded(memory: Memory, thread: unknown) {
  memory.recall(createThreads).running.delete(thread);
  return toolEnd(thread);
}

function wentIdle(reason: unknown) {
  if (reason === 'end_turn') return [END_TOOLS, DONE];
  if (reason === 'requires_action') return GOES_ON;
  return reason === 'retries_exhausted' ? FAIL : STOPPED;
}

/** The events of Anthropic's agent sessions. */
export const readSessionEvent: Reader = (event, memory) => {
  const thread = event?.session_thread_id;
  switch (event?.type) {
    case 'session.status_running':
      return START;
    case 'span.model_request_start':
    case 'agent.thinking':
      return THINK;
    case 'event_start':
      return event.event?.type === 'agent.message' ? TEXT : THINK;
    case 'event_delta':
    case 'agent.message':
      return TEXT;

    case 'agent.tool_use':
    case 'agent.mcp_tool_use':
    case 'agent.custom_tool_use':
      if (event.evaluated_permission === 'deny') return toolResult(event.id, true);
      return ownedBy(thread, [
        ...tool(event.id, event.name),
        ...(event.evaluated_permission === 'ask' ? ask(event.id, event.id) : []),
      ]);
    case 'agent.tool_result':
    case 'agent.mcp_tool_result':
    case 'user.tool_result':
    case 'user.custom_tool_result':
      return toolResult(event.tool_use_id ?? event.mcp_tool_use_id ?? event.custom_tool_use_id, event.is_error);
    case 'user.tool_confirmation':
      return answer(event.tool_use_id, event.result === 'allow');

    case 'session.thread_created':
      memory.recall(createThreads).children.add(thread);
      return threadRuns(memory, event);
    case 'session.thread_status_running':
      return threadRuns(memory, event);
    case 'session.thread_status_idle':
      return event.stop_reason?.type === 'requires_action' ? null : threadEnded(memory, thread);
    case 'session.thread_status_terminated':
      return threadEnded(memory, thread);
    case 'workflow_run.status_running':
      return subagent(event.workflow_run_id);
    case 'workflow_run.status_idle':
    case 'workflow_run.status_ended':
      return toolEnd(event.workflow_run_id);

    case 'session.status_rescheduled':
      return RETRY;
    case 'session.error':
      if (event.error?.retry_status?.type === 'retrying') return RETRY;
      // An error does not name its thread. Among several, the status that follows it tells which one has ended.
      return event.error?.retry_status?.type === 'exhausted' && memory.recall(createThreads).running.size ? null : FAIL;
    case 'session.status_idle':
      return wentIdle(event.stop_reason?.type);
    case 'user.interrupt':
      return memory.recall(createThreads).children.has(thread) ? threadEnded(memory, thread) : CANCEL;
    case 'session.status_terminated':
    case 'session.deleted':
      return CANCEL;
  }
};
