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

/** The Vercel AI SDK: the chunks of a UI message stream, or the parts of `fullStream`. */
export const aiSdk: Protocol = (event: Loose) => {
  switch (event?.type) {
    case 'text-delta':
    case 'text-start':
      return TEXT;
    case 'reasoning-delta':
    case 'reasoning-start':
    case 'start-step':
      return THINK;
    case 'start':
      return START;
    case 'tool-input-start':
    case 'tool-input-available':
    case 'tool-call':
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
      if (event.finishReason === 'error') return FAIL;
      return event.finishReason === 'length' || event.finishReason === 'content-filter' ? CANCEL : FINISH;
    case 'abort':
      return CANCEL;
    case 'error':
      return FAIL;
  }
};
