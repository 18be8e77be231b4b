import {
  type AgentSignal,
  ask,
  CANCEL,
  DONE,
  FAIL,
  GOES_ON,
  type Loose,
  listOf,
  type Protocol,
  START,
  subagent,
  TEXT,
  THINK,
  tool,
  toolEnd,
} from '../signal';

function finished(outcome: Loose): AgentSignal[] {
  if (outcome?.type === 'interrupt') {
    const asks = listOf(outcome.interrupts).flatMap((each) => ask(each?.id, each?.toolCallId));
    return [...(asks.length ? asks : ask('interrupt')), GOES_ON];
  }
  if (outcome != null && outcome.type !== 'success') return [CANCEL];
  // Calls that got no result are the app's to run, listed or not, as AG-UI's own client has it.
  return [...listOf(outcome?.pendingToolCallIds).flatMap((id) => tool(id)), DONE];
}

/** AG-UI events. */
export const agUi: Protocol = (event: Loose) => {
  switch (event?.type) {
    case 'TEXT_MESSAGE_CONTENT':
    case 'TEXT_MESSAGE_CHUNK':
    case 'TEXT_MESSAGE_START':
      return event.subagentRunId ? null : TEXT;
    case 'REASONING_MESSAGE_CONTENT':
    case 'REASONING_MESSAGE_CHUNK':
    case 'REASONING_MESSAGE_START':
    case 'REASONING_START':
    case 'THINKING_START':
    case 'THINKING_TEXT_MESSAGE_CONTENT':
      return event.subagentRunId ? null : THINK;
    case 'RUN_STARTED':
      return START;
    case 'TOOL_CALL_START':
    case 'TOOL_CALL_CHUNK':
      return tool(event.toolCallId, event.toolCallName);
    case 'TOOL_CALL_RESULT':
      return toolEnd(event.toolCallId);
    case 'SUBAGENT_STARTED':
      return subagent(event.subagentRunId, event.name);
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
