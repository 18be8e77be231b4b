import { type AgentSignal, COMPACT, type Loose, TEXT, THINK, tool, toolEnd } from '../signal';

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
      return toolEnd(block?.tool_use_id);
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
