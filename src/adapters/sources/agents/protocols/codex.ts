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
} from '../signal';

function readItem(item: Loose, isOver: boolean) {
  switch (item?.type) {
    case 'reasoning':
      return THINK;
    case 'agent_message':
      return TEXT;
    case 'command_execution':
    case 'mcp_tool_call':
    case 'web_search':
    case 'file_change':
      return isOver
        ? [...toolEnd(item.id), THINK]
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
