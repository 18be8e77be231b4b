import { type AgentSignal, FAIL, type Loose, listOf, THINK } from '../signal';
import {
  callEnded,
  callStarted,
  type GraphRun,
  interrupted,
  isFailure,
  noteEnding,
  readWords,
} from './lang-graph-messages';

/** An event of `streamEvents` in version 2, or of the mode `tools`. */
export function readCallback(run: GraphRun, { event, name, data, output, run_id, toolCallId }: Loose): AgentSignal[] {
  // The mode `tools` has the same events for tools, and no others, so it reports no pause.
  if (!event.startsWith('on_tool_')) run.showsPauses = true;
  switch (event) {
    case 'on_chat_model_start':
    case 'on_llm_start':
      return [THINK];
    case 'on_chat_model_stream':
    case 'on_llm_stream':
      return readWords(data?.chunk);
    case 'on_chat_model_end':
      noteEnding(run, data?.output);
      return readWords(data?.output);
    case 'on_tool_start':
      return callStarted(run, toolCallId ?? run_id ?? name, name);
    case 'on_retriever_start':
      return callStarted(run, run_id, name, 'searching');
    case 'on_tool_end':
    case 'on_tool_error':
    case 'on_retriever_end':
      return callEnded(
        run,
        toolCallId ?? run_id ?? name,
        event === 'on_tool_error' || isFailure(output ?? data?.output),
      );
    case 'on_chain_stream': {
      const chunk = Array.isArray(data?.chunk) ? data.chunk.at(-1) : data?.chunk;
      return chunk?.__interrupt__ ? interrupted(run, chunk.__interrupt__) : [];
    }
    default:
      return [];
  }
}

/** An event of `streamEvents` in version 3. */
export function readChannel(run: GraphRun, method: string, { data, namespace, node }: Loose): AgentSignal[] {
  run.showsPauses = true;
  if (method === 'values') return data?.__interrupt__ ? interrupted(run, data.__interrupt__) : [];
  if (method === 'updates') return node === '__interrupt__' ? hold(run) : [];
  if (method === 'input.requested') return interrupted(run, [{ id: data?.interrupt_id }]);
  if (method === 'custom') return [];
  const isRoot = !listOf(namespace).length;
  switch (data?.event) {
    case 'message-start':
      return [THINK];
    case 'content-block-delta':
      return readWords({ content: [data.delta] });
    case 'message-finish':
      noteEnding(run, { response_metadata: { finish_reason: data.reason, ...data.responseMetadata } });
      return [];
    case 'tool-started':
      return callStarted(run, data.tool_call_id, data.tool_name);
    case 'tool-finished':
    case 'tool-error':
      return callEnded(run, data.tool_call_id, data.event === 'tool-error' || isFailure(data.output));
    case 'failed':
      return isRoot ? [FAIL] : [];
    case 'interrupted':
      return isRoot ? hold(run) : [];
    default:
      return [];
  }
}

/** The graph is interrupted, and a later event may or may not say by what. */
function hold(run: GraphRun): AgentSignal[] {
  run.isInterrupted = true;
  return [];
}
