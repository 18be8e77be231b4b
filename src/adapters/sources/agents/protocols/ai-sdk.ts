import { recall } from '../memory';
import {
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
} from '../signal';

/** The calls of the present step, which `reset-step` takes back. */
const createStep = () => new Set<unknown>();

function finished(reason: unknown) {
  // A server that writes its own stream may give no reason.
  if (reason === 'stop' || reason === undefined) return DONE;
  if (reason === 'tool-calls') return GOES_ON;
  return reason === 'error' ? FAIL : CANCEL;
}

/** The Vercel AI SDK: the chunks of a UI message stream, or the parts of `fullStream`. */
export const aiSdk: Protocol = (event: Loose) => {
  switch (event?.type) {
    case 'text-delta':
    case 'text-start':
      return TEXT;
    case 'reasoning-delta':
    case 'reasoning-start':
      return THINK;
    case 'start':
      recall(createStep).clear();
      return START;
    case 'start-step':
      recall(createStep).clear();
      return THINK;
    case 'reset-step':
      return [...[...recall(createStep)].flatMap(toolEnd), THINK];
    case 'tool-input-start':
    case 'tool-input-available':
    case 'tool-call':
      recall(createStep).add(event.toolCallId ?? event.id);
      return tool(event.toolCallId ?? event.id, event.toolName);
    case 'tool-output-available':
    case 'tool-result':
      return event.preliminary ? null : toolEnd(event.toolCallId);
    case 'tool-input-error':
    case 'tool-output-error':
    case 'tool-output-denied':
    case 'tool-error':
      return toolEnd(event.toolCallId);
    case 'tool-approval-request':
      return event.isAutomatic ? null : ask(event.approvalId, event.toolCallId ?? event.toolCall?.toolCallId);
    case 'tool-approval-response':
      return answer(event.approvalId, !!event.approved);
    case 'finish':
      return finished(event.finishReason);
    case 'abort':
      return CANCEL;
    case 'error':
      return FAIL;
  }
};
