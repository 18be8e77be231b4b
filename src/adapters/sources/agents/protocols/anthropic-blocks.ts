import { type AgentSignal, COMPACT, isText, type Loose, TEXT, THINK, tool, toolResult } from '../signal';

/** A result of one of Anthropic's own tools holds its error in place of its content. */
const isError = (result: Loose) =>
  result?.is_error || (isText(result?.content?.type) && result.content.type.endsWith('_error'));

/** A content block of Anthropic's Messages, as it starts or whole. */
export function readBlock(block: Loose): AgentSignal[] {
  switch (block?.type) {
    case 'text':
      return [TEXT];
    case 'thinking':
    case 'redacted_thinking':
      return [THINK];
    case 'compaction':
      return [COMPACT];
    case 'tool_use':
    case 'server_tool_use':
    case 'mcp_tool_use':
      return tool(block.id, block.name);
    default:
      return toolResult(block?.tool_use_id, isError(block));
  }
}

export function readDelta(delta: Loose): AgentSignal | undefined {
  switch (delta?.type) {
    case 'text_delta':
      return TEXT;
    case 'thinking_delta':
      return THINK;
    case 'compaction_delta':
      return COMPACT;
  }
}
