import { type AgentSignal, type Loose, TEXT, THINK, tool, toolEnd, toolResult } from '../signal';

const SERVER_TOOL = '#toolCall';
const CODE = '#executableCode';
const FAILED_CODE = ['OUTCOME_FAILED', 'OUTCOME_DEADLINE_EXCEEDED'];

/** The ids given to calls that Gemini runs itself, when they come with none. */
export const HOSTED_CALLS = [SERVER_TOOL, CODE];

/** A function call need have no id, and then its name stands in. The pieces of streamed arguments have neither. */
export const readFunctionCall = (call: Loose): AgentSignal[] =>
  call?.name ? tool(call.id ?? call.name, call.name) : [];

export const readFunctionResponse = (response: Loose): AgentSignal[] =>
  toolResult(response?.id ?? response?.name, response?.response?.error);

/** One part of Gemini's content. */
export function readPart(part: Loose): AgentSignal[] {
  if (part?.functionCall) return readFunctionCall(part.functionCall);
  if (part?.functionResponse) return readFunctionResponse(part.functionResponse);
  if (part?.toolCall) return tool(part.toolCall.id ?? SERVER_TOOL, part.toolCall.toolType);
  if (part?.toolResponse) return toolEnd(part.toolResponse.id ?? SERVER_TOOL);
  if (part?.executableCode) return tool(CODE, 'code_execution');
  if (part?.codeExecutionResult) return toolResult(CODE, FAILED_CODE.includes(part.codeExecutionResult.outcome));
  if (part?.thought) return [THINK];
  return part?.text || part?.inlineData ? [TEXT] : [];
}
