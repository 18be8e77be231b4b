import {
  type AgentSignal,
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

const listOf = (value: unknown): Loose[] => (Array.isArray(value) ? value : []);

function finished(outcome: Loose): AgentSignal[] {
  if (outcome?.type === 'cancelled') return [CANCEL];
  if (outcome?.type === 'interrupt') {
    const asks = listOf(outcome.interrupts).flatMap((each) => ask(each?.id, each?.toolCallId));
    return [...(asks.length ? asks : ask('interrupt')), FINISH];
  }
  // With no list, the calls that got no result are the app's to run, as AG-UI's own client has it.
  const pending = outcome?.pendingToolCallIds;
  return [
    ...(pending?.length === 0 ? [{ type: 'toolEnd' } as const] : listOf(pending).flatMap((id) => tool(id))),
    FINISH,
  ];
}

/** AG-UI events. */
export const agUi: Protocol = (event: Loose) => {
  switch (event?.type) {
    case 'TEXT_MESSAGE_CONTENT':
    case 'TEXT_MESSAGE_CHUNK':
    case 'TEXT_MESSAGE_START':
      return TEXT;
    case 'REASONING_MESSAGE_CONTENT':
    case 'REASONING_MESSAGE_CHUNK':
    case 'REASONING_MESSAGE_START':
    case 'REASONING_START':
    case 'THINKING_START':
    case 'THINKING_TEXT_MESSAGE_CONTENT':
      return THINK;
    case 'RUN_STARTED':
      return START;
    case 'TOOL_CALL_START':
    case 'TOOL_CALL_CHUNK':
      return tool(event.toolCallId, event.toolCallName);
    case 'TOOL_CALL_RESULT':
      return toolEnd(event.toolCallId);
    case 'SUBAGENT_STARTED':
      return tool(event.subagentRunId, event.name);
    case 'SUBAGENT_FINISHED':
    case 'SUBAGENT_ERROR':
      return toolEnd(event.subagentRunId);
    case 'RUN_FINISHED':
      return finished(event.outcome);
    case 'RUN_ERROR':
      // This is how AG-UI's client reports its own abort.
      return event.code === 'abort' ? CANCEL : FAIL;
  }
};
