import { withMemory } from '../memory';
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
  TEXT,
  THINK,
  tool,
} from '../signal';

/** Chunks have no opening event, and name each call only once. */
const createCompletion = () => ({
  id: undefined as unknown,
  isOpen: false,
  refused: false,
  /** The choices that have had no finish reason. */
  choices: new Set<unknown>(),
  callIndexes: new Set<unknown>(),
});
type Completion = ReturnType<typeof createCompletion>;

function finished(reason: unknown, refused: boolean): AgentSignal {
  switch (reason) {
    case 'stop':
    case 'eos':
      return refused ? CANCEL : DONE;
    case 'tool_calls':
    case 'function_call':
      return GOES_ON;
    case 'error':
    case 'insufficient_system_resource':
      return FAIL;
    default:
      return CANCEL;
  }
}

/** Compatible servers put reasoning in a field of their own choice, or in a list of parts in place of the text. */
function wordsOf(delta: Loose): AgentSignal[] {
  const reasons = delta.reasoning_content || delta.reasoning || delta.reasoning_details?.length;
  if (delta.content?.[0]?.type === 'thinking') return [THINK];
  if (delta.content?.length || delta.refusal || delta.audio) return [TEXT];
  return reasons ? [THINK] : [];
}

function callsOf(delta: Loose, { callIndexes }: Completion): AgentSignal[] {
  const calls = delta.function_call ? [{ index: 0, function: delta.function_call }] : listOf(delta.tool_calls);
  return calls.flatMap((call) => {
    const index = Number.isInteger(call?.index) ? call.index : 0;
    const id = (isText(call?.id) && call.id) || (callIndexes.has(index) ? undefined : `#${index}`);
    callIndexes.add(index);
    return tool(id, call?.function?.name ?? call?.custom?.name);
  });
}

function readChoice(choice: Loose, id: unknown, completion: Completion): AgentSignal[] {
  const delta = choice?.delta ?? choice?.message ?? {};
  const words = wordsOf(delta);
  const hasContent = words.length || delta.tool_calls?.length || delta.function_call;
  // Some servers send an empty delta with the usage after the finish, and that begins nothing.
  const isAnother = id && id !== completion.id;
  const begins = completion.isOpen
    ? isAnother && delta.role
    : hasContent || isAnother || (!completion.id && delta.role);
  if (begins) Object.assign(completion, createCompletion(), { id: id || '#', isOpen: true });
  const signals = [...(begins ? [START, THINK] : []), ...words, ...callsOf(delta, completion)];
  if (delta.refusal) completion.refused = true;
  if (!choice?.finish_reason) {
    if (begins || hasContent || delta.role) completion.choices.add(choice?.index ?? 0);
    return signals;
  }
  completion.choices.delete(choice.index ?? 0);
  if (completion.isOpen && completion.choices.size) return signals;
  completion.isOpen = false;
  return [...signals, finished(choice.finish_reason, completion.refused)];
}

/** OpenAI's Chat Completions stream, and that of the many servers that are compatible with it. */
export const chatCompletions: Protocol = withMemory((event, memory) => {
  const choices = listOf(event?.choices);
  if (event?.error && !event.type) {
    memory.recall(createCompletion).isOpen = false;
    return FAIL;
  }
  if (choices.length === 1) return readChoice(choices[0], event.id, memory.recall(createCompletion));
  return choices.flatMap((choice) => readChoice(choice, event.id, memory.recall(createCompletion)));
});
