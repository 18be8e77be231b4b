import { recall } from '../memory';
import {
  answer,
  ask,
  CANCEL,
  DONE,
  END_TOOLS,
  FAIL,
  GOES_ON,
  type Loose,
  type Protocol,
  RETRY,
  START,
  STOPPED,
  subagent,
  TEXT,
  THINK,
  tool,
  toolEnd,
} from '../signal';

/** The session's own thread reports its status too, so only threads that it has created count as subagents. */
const createChildThreads = () => new Set<unknown>();

function wentIdle(reason: unknown) {
  if (reason === 'end_turn') return [END_TOOLS, DONE];
  if (reason === 'requires_action') return GOES_ON;
  return reason === 'retries_exhausted' ? FAIL : STOPPED;
}

/** The events of Anthropic's agent sessions. */
export const readSessionEvent: Protocol = (event: Loose) => {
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
      return [...tool(event.id, event.name), ...(event.evaluated_permission === 'ask' ? ask(event.id, event.id) : [])];
    case 'agent.tool_result':
    case 'agent.mcp_tool_result':
    case 'user.tool_result':
    case 'user.custom_tool_result':
      return toolEnd(event.tool_use_id ?? event.mcp_tool_use_id ?? event.custom_tool_use_id);
    case 'user.tool_confirmation':
      return answer(event.tool_use_id, event.result === 'allow');

    case 'session.thread_created':
      recall(createChildThreads).add(thread);
      return subagent(thread, event.agent_name);
    case 'session.thread_status_running':
      return recall(createChildThreads).has(thread) ? subagent(thread, event.agent_name) : null;
    case 'session.thread_status_idle':
      return event.stop_reason?.type === 'requires_action' ? null : toolEnd(thread);
    case 'session.thread_status_terminated':
      return toolEnd(thread);
    case 'workflow_run.status_running':
      return subagent(event.workflow_run_id);
    case 'workflow_run.status_idle':
    case 'workflow_run.status_ended':
      return toolEnd(event.workflow_run_id);

    case 'session.status_rescheduled':
      return RETRY;
    case 'session.error':
      return event.error?.retry_status?.type === 'retrying' ? RETRY : FAIL;
    case 'session.status_idle':
      return wentIdle(event.stop_reason?.type);
    case 'user.interrupt':
      return recall(createChildThreads).has(thread) ? null : CANCEL;
    case 'session.status_terminated':
    case 'session.deleted':
      return CANCEL;
  }
};
