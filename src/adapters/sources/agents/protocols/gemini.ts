import { type Memory, withMemory } from '../memory';
import {
  type AgentSignal,
  CANCEL,
  DONE,
  FAIL,
  GOES_ON,
  isText,
  type Loose,
  listOf,
  type Protocol,
  START,
  toolEnd,
} from '../signal';
import { readInteractionEvent } from './gemini-interactions';
import { readLiveMessage } from './gemini-live';
import { HOSTED_CALLS, readPart } from './gemini-parts';

/** The stream has no opening event, so it begins with the first content after an ending. */
const createResponse = () => ({ id: undefined as unknown, isOpen: false });

function finished(reason: unknown): AgentSignal[] {
  switch (reason) {
    // This also follows a function call, which then keeps the run going.
    case 'STOP':
      return [...HOSTED_CALLS.flatMap(toolEnd), DONE];
    case 'CONTINUATION':
      return [GOES_ON];
    case 'MALFORMED_FUNCTION_CALL':
    case 'MALFORMED_RESPONSE':
    case 'UNEXPECTED_TOOL_CALL':
    case 'TOO_MANY_TOOL_CALLS':
    case 'MISSING_THOUGHT_SIGNATURE':
      return [FAIL];
    default:
      return [CANCEL];
  }
}

function readChunk({ candidates, promptFeedback, responseId }: Loose, memory: Memory): AgentSignal[] {
  const response = memory.recall(createResponse);
  const [candidate] = listOf(candidates);
  const given = listOf(candidate?.content?.parts);
  // Most chunks hold one part, and `flatMap` would be most of their cost.
  const parts = given.length === 1 ? readPart(given[0]) : given.flatMap(readPart);
  const isAnother = responseId && responseId !== response.id;
  const begins = isAnother || (!response.isOpen && parts.length);
  const reason = candidate?.finishReason === 'FINISH_REASON_UNSPECIFIED' ? undefined : candidate?.finishReason;
  const ending = promptFeedback?.blockReason ? [CANCEL] : reason ? finished(reason) : [];
  response.id = responseId ?? response.id;
  response.isOpen = !ending.length && (response.isOpen || !!begins);
  return begins || ending.length ? [...(begins ? [START] : []), ...parts, ...ending] : parts;
}

/** Google's Gemini: the chunks of `generateContentStream`, the events of Interactions, or the messages of Live. */
export const gemini: Protocol = withMemory((event, memory) => {
  if (event?.candidates || event?.promptFeedback) return readChunk(event, memory);
  if (isText(event?.event_type)) return readInteractionEvent(event);
  if (!event?.error?.code) return readLiveMessage(event, memory);
  memory.recall(createResponse).isOpen = false;
  return FAIL;
});
