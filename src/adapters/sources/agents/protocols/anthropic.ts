import { withMemory } from '../memory';
import {
  type AgentSignal,
  CANCEL,
  COMPACT,
  DONE,
  END_TOOLS,
  FAIL,
  GOES_ON,
  listOf,
  type Protocol,
  START,
  THINK,
} from '../signal';
import { readBlock, readDelta } from './anthropic-blocks';
import { readSessionEvent } from './anthropic-sessions';

/** The reason comes one event before the message's end. */
const createMessage = () => ({ stopReason: undefined as unknown });

function stopped(reason: unknown): AgentSignal[] {
  switch (reason) {
    case 'end_turn':
    case 'stop_sequence':
      return [END_TOOLS, DONE];
    case 'tool_use':
    case 'server_timeout':
      return [GOES_ON];
    case 'pause_turn':
      return [{ type: 'think', pose: 'working' }, GOES_ON];
    case 'compaction':
      return [COMPACT, GOES_ON];
    case 'schema_enforcement_failed':
      return [FAIL];
    default:
      return [CANCEL];
  }
}

/** Anthropic's Messages stream, the whole messages of its tool runner, and the events of its agent sessions. */
export const anthropic: Protocol = withMemory((event, memory) => {
  switch (event?.type) {
    case 'content_block_delta':
      return readDelta(event.delta);
    case 'message_start':
      memory.recall(createMessage).stopReason = event.message?.stop_reason;
      return [START, THINK];
    case 'content_block_start':
      return readBlock(event.content_block);
    case 'message_delta': {
      const reason = event.delta?.stop_reason;
      if (reason == null) return null;
      memory.recall(createMessage).stopReason = reason;
      // Only `message_stop` shows that the stream was not cut off, so the finish waits for it.
      return stopped(reason).filter(({ type }) => type !== 'finish');
    }
    case 'message_stop':
      return stopped(memory.recall(createMessage).stopReason);
    case 'message':
      return event.role === 'assistant' && 'stop_reason' in event
        ? [START, ...listOf(event.content).flatMap(readBlock), ...stopped(event.stop_reason)]
        : null;
    case 'error':
      return FAIL;
    default:
      return readSessionEvent(event, memory);
  }
});
