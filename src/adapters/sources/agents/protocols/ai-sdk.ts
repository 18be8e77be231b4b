import { withMemory } from '../memory';
import {
  type AgentSignal,
  answer,
  ask,
  CANCEL,
  DONE,
  FAIL,
  GOES_ON,
  type Loose,
  type Protocol,
  START,
  TEXT,
  THINK,
  tool,
  toolEnd,
  toolResult,
} from '../signal';

/** The calls of the present step, which `reset-step` takes back. */
const createStep = () => new Set<unknown>();

/** What a `finish` or an `abort` chunk means. */
export function closingOf({ type, finishReason: reason }: Loose): AgentSignal {
  if (type === 'abort') return CANCEL;
  // A server that writes its own stream may give no reason.
  if (reason === 'stop' || reason === undefined) return DONE;
  if (reason === 'tool-calls') return GOES_ON;
  return reason === 'error' ? FAIL : CANCEL;
}

/** The Vercel AI SDK: the chunks of a UI message stream, or the parts of `fullStream`. */
export const aiSdk: Protocol = withMemory((event, memory) => {
  switch (event?.type) {
    case 'text-delta':
    case 'text-start':
      return TEXT;
    case 'reasoning-delta':
    case 'reasoning-start':
      return THINK;
    case 'start':
      memory.recall(createStep).clear();
      return START;
    case 'start-step':
      memory.recall(createStep).clear();
      return THINK;
    case 'reset-step':
      return [...[...memory.recall(createStep)].flatMap(toolEnd), THINK];
    case 'tool-input-start':
    case 'tool-input-available':
    case 'tool-call':
      memory.recall(createStep).add(event.toolCallId ?? event.id);
      return tool(event.toolCallId ?? event.id, event.toolName);
    case 'tool-output-available':
    case 'tool-result':
      return event.preliminary ? null : toolResult(event.toolCallId, false);
    case 'tool-input-error':
    case 'tool-output-error':
    case 'tool-output-denied':
    case 'tool-error':
      return toolResult(event.toolCallId, true);
    case 'tool-approval-request':
      return event.isAutomatic ? null : ask(event.approvalId, event.toolCallId ?? event.toolCall?.toolCallId);
    case 'tool-approval-response':
      return answer(event.approvalId, !!event.approved);
    case 'finish':
    case 'abort':
      return closingOf(event);
    case 'error':
      return FAIL;
  }
});
