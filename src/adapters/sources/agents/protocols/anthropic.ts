import {
  answer,
  ask,
  CANCEL,
  FAIL,
  FINISH,
  type Loose,
  type Protocol,
  START,
  TEXT,
  THINK,
  tool,
  toolEnd,
} from '../signal';

function blockStarted(block: Loose) {
  switch (block?.type) {
    case 'text':
      return TEXT;
    case 'thinking':
    case 'redacted_thinking':
      return THINK;
    case 'tool_use':
    case 'server_tool_use':
    case 'mcp_tool_use':
      return tool(block.id, block.name);
    default:
      return toolEnd(block?.tool_use_id);
  }
}

function stopped(reason: unknown) {
  switch (reason) {
    case 'pause_turn':
      return tool('pause_turn');
    case 'end_turn':
    case 'stop_sequence':
      return { type: 'toolEnd' } as const;
    case 'max_tokens':
    case 'model_context_window_exceeded':
    case 'refusal':
    case 'budget_reached':
      return CANCEL;
    case 'schema_enforcement_failed':
    case 'retries_exhausted':
      return FAIL;
    default:
      return [];
  }
}

/** Anthropic's Messages stream, and the events of its agent sessions. */
export const anthropic: Protocol = (event: Loose) => {
  switch (event?.type) {
    case 'content_block_delta': {
      const kind = event.delta?.type;
      return kind === 'text_delta' ? TEXT : kind === 'thinking_delta' ? THINK : null;
    }
    case 'message_start':
      return [START, THINK];
    case 'content_block_start':
      return blockStarted(event.content_block);
    case 'message_delta':
      return stopped(event.delta?.stop_reason);
    case 'message_stop':
      return FINISH;
    case 'error':
      return FAIL;

    case 'session.status_running':
      return START;
    case 'agent.thinking':
      return THINK;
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
    case 'user.interrupt':
      return CANCEL;
    case 'session.status_idle':
      return [stopped(event.stop_reason?.type), FINISH].flat();
  }
};
