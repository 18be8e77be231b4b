import { VARIANTS } from '../../../../engine/poses/variants';
import {
  DONE,
  END_TOOLS,
  FAIL,
  isText,
  type Loose,
  type Protocol,
  RETRY,
  START,
  TEXT,
  THINK,
  tool,
  toolEnd,
  toolResult,
} from '../signal';

const hasFailed = (item: Loose) => item.status === 'failed' || item.status === 'declined';

/** A subagent runs on after the call that spawned it, and later calls report how it stands. */
function readCollab(item: Loose, isOver: boolean) {
  if (!isOver) return tool(item.id, undefined, VARIANTS.delegating);
  const agents = Object.entries<Loose>(item.agents_states ?? {}).flatMap(([id, state]) =>
    item.tool !== 'close_agent' && /^(pending_init|running)$/.test(isText(state?.status) ? state.status : '')
      ? tool(id, undefined, VARIANTS.delegating)
      : toolEnd(id),
  );
  return [...toolResult(item.id, hasFailed(item)), ...agents, THINK];
}

function readItem(item: Loose, isOver: boolean) {
  switch (item?.type) {
    case 'reasoning':
      return THINK;
    case 'agent_message':
      return TEXT;
    case 'collab_tool_call':
      return readCollab(item, isOver);
    case 'command_execution':
    case 'mcp_tool_call':
    case 'web_search':
    case 'file_change':
      return isOver
        ? [...toolResult(item.id, hasFailed(item)), THINK]
        : tool(item.id, item.tool ?? item.type, item.type === 'file_change' ? 'writing' : undefined);
  }
}

/** The events of OpenAI's Codex SDK, which are also the lines of `codex exec --json`. */
export const codex: Protocol = (event: Loose) => {
  switch (event?.type) {
    case 'thread.started':
    case 'turn.started':
      return START;
    case 'item.started':
    case 'item.updated':
    case 'item.completed':
      return readItem(event.item, event.type === 'item.completed');
    case 'turn.completed':
      return [END_TOOLS, DONE];
    case 'turn.failed':
      return FAIL;
    case 'error':
      // Only its message marks an error after which the turn goes on.
      return isText(event.message) && event.message.startsWith('Reconnecting') ? RETRY : FAIL;
  }
};
