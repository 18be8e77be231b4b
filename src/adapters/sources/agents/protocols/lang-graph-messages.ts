import {
  type AgentSignal,
  ask,
  isText,
  type Loose,
  listOf,
  type StatusPose,
  TEXT,
  THINK,
  tool,
  toolResult,
} from '../signal';

/** Each provider's name for an ending that is neither a limit, a filter nor a refusal. */
const WHOLE = /^(stop|eos|end_turn|stop_sequence|completed?|tool_calls|tool_use|function_call)$/i;

/** What decides the meaning of the stream's end. */
export const createGraphRun = () => ({
  hasBegun: false,
  /** Whether the stream is in a mode that reports every kind of pause, so that an end with none is a finish. */
  showsPauses: false,
  /** Whether a chunk of no known shape has come with no mode's name, as those of `custom` do. */
  mayBeCustom: false,
  /** Whether the latest checkpoint names nodes that are still to run. */
  hasNext: false,
  isInterrupted: false,
  hasAsked: false,
  /** Whether the model's latest message was cut short or refused. */
  isCutShort: false,
  /** Whether the graph's latest word is that there is more to run. */
  awaitsResults: false,
  calls: new Set<unknown>(),
});
export type GraphRun = ReturnType<typeof createGraphRun>;

/** A message that was sent as JSON keeps its fields in `kwargs`. */
const fieldsOf = (message: Loose): Loose => message?.kwargs ?? message ?? {};

export function callStarted(run: GraphRun, id: unknown, name: unknown, pose?: StatusPose): AgentSignal[] {
  if (!isText(id) || !id) return [];
  run.calls.add(id);
  run.awaitsResults = false;
  return tool(id, name, pose);
}

export function callEnded(run: GraphRun, id: unknown, failed: boolean): AgentSignal[] {
  run.calls.delete(id);
  run.awaitsResults = false;
  return toolResult(id, failed);
}

/** Whether a tool's message reports an error. */
export const isFailure = (message: Loose): boolean => fieldsOf(message).status === 'error';

export function noteEnding(run: GraphRun, message: Loose): void {
  const { response_metadata: meta, additional_kwargs: more, tool_calls: calls } = fieldsOf(message);
  const reason = meta?.finish_reason ?? meta?.stop_reason ?? meta?.finishReason ?? more?.stop_reason ?? meta?.status;
  if (isText(reason) && reason) run.isCutShort = !WHOLE.test(reason);
  if (more?.refusal) run.isCutShort = true;
  run.awaitsResults = listOf(calls).length > 0;
}

/** What a message of the model's, or a chunk of one, shows that the model is doing. */
export function readWords(message: Loose): AgentSignal[] {
  const { content, text, additional_kwargs: more, tool_call_id: isResult, type } = fieldsOf(message);
  if (isResult || type === 'human' || type === 'system') return [];
  const kind = listOf(content).at(-1)?.type;
  if (more?.reasoning_content || (isText(kind) && /^(thinking|reasoning)/.test(kind))) return [THINK];
  const writes = isText(kind) ? kind.startsWith('text') : isText(content ?? text) && (content ?? text);
  return writes ? [TEXT] : [];
}

/** The calls that a message makes, or the one that it answers. */
export function readMessage(run: GraphRun, message: Loose): AgentSignal[] {
  const { tool_call_id: answered, tool_calls: calls, tool_call_chunks: pieces } = fieldsOf(message);
  if (answered) return callEnded(run, answered, isFailure(message));
  noteEnding(run, message);
  return [...listOf(pieces), ...listOf(calls)].flatMap((call) => callStarted(run, call?.id, call?.name));
}

/** A breakpoint that was set on the graph lists no interrupts. */
export function interrupted(run: GraphRun, interrupts: unknown): AgentSignal[] {
  run.isInterrupted = run.hasAsked = true;
  const asks = listOf(interrupts).flatMap((each) => ask(each?.id));
  return asks.length ? asks : ask('interrupt');
}
