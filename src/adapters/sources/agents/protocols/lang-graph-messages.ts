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
  toolEnd,
} from '../signal';

/** Each provider's name for an ending that is neither a limit, a filter nor a refusal. */
const WHOLE = /^(stop|eos|end_turn|stop_sequence|completed?|tool_calls|tool_use|function_call)$/i;

/** What decides the meaning of the stream's end. */
export const createGraphRun = () => ({
  hasBegun: false,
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

/** With `opens`, a call has started. Without, it is over. */
export function readCallEvent(run: GraphRun, id: unknown, opens?: { name: unknown; pose?: StatusPose }): AgentSignal[] {
  if (!isText(id) || !id) return [];
  if (opens) run.calls.add(id);
  else run.calls.delete(id);
  run.awaitsResults = false;
  return opens ? tool(id, opens.name, opens.pose) : toolEnd(id);
}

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
  if (answered) return readCallEvent(run, answered);
  noteEnding(run, message);
  return [...listOf(pieces), ...listOf(calls)].flatMap((call) => readCallEvent(run, call?.id, { name: call?.name }));
}

/** A breakpoint that was set on the graph lists no interrupts. */
export function interrupted(run: GraphRun, interrupts: unknown): AgentSignal[] {
  run.isInterrupted = run.hasAsked = true;
  const asks = listOf(interrupts).flatMap((each) => ask(each?.id));
  return asks.length ? asks : ask('interrupt');
}
