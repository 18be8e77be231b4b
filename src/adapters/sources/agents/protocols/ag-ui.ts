import { withMemory } from '../memory';
import {
  type AgentSignal,
  ask,
  CANCEL,
  DONE,
  FAIL,
  GOES_ON,
  type Loose,
  listOf,
  ownedBy,
  type Protocol,
  START,
  subagent,
  TEXT,
  THINK,
  tool,
  toolEnd,
  toolResult,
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

/** A run that resumes another says how each interrupt was answered. */
const denials = (input: Loose) =>
  listOf(input?.resume)
    .filter((entry) => entry?.status === 'cancelled' || entry?.payload?.approved === false)
    .flatMap((entry) => toolResult(entry.interruptId, true));

/** To a subscriber, a run that was detached looks just like one that was cut off. A stream that we read was not detached. */
const closing = ({ isWrapped }: { isWrapped: boolean }) => (isWrapped ? null : CANCEL);

/** AG-UI events. */
export const agUi: Protocol = withMemory((event, memory) => {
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
      memory.closing = closing;
      return [START, ...denials(event.input)];
    case 'TOOL_CALL_START':
    case 'TOOL_CALL_CHUNK':
      return ownedBy(event.subagentRunId, tool(event.toolCallId, event.toolCallName));
    case 'TOOL_CALL_RESULT':
      return toolEnd(event.toolCallId);
    case 'SUBAGENT_STARTED':
      return subagent(event.subagentRunId, event.name);
    case 'SUBAGENT_FINISHED':
    case 'SUBAGENT_ERROR':
      return toolResult(event.subagentRunId, event.type === 'SUBAGENT_ERROR');
    case 'RUN_FINISHED':
      return finished(event.outcome);
    case 'RUN_ERROR':
      if (event.subagentRunId) return toolResult(event.subagentRunId, true);
      // This is how AG-UI's client reports its own abort.
      return event.code === 'abort' ? CANCEL : FAIL;
  }
});
