import { ask, CANCEL, FAIL, FINISH, type Loose, type Protocol, START, TEXT, THINK, tool, toolEnd } from '../signal';

/** The app runs these after the stream has ended. The others are over when their item is done. */
const RUN_BY_APP = /^(function|custom_tool|computer|local_shell|shell|apply_patch)_call$/;

const kindOf = (item: Loose): string => (typeof item?.type === 'string' ? item.type : '');
const isTool = (kind: string) => kind.endsWith('_call') || kind === 'mcp_list_tools';

function added(item: Loose) {
  const kind = kindOf(item);
  if (kind === 'reasoning') return THINK;
  if (kind === 'mcp_approval_request') return ask(item.id);
  if (kind.endsWith('_output')) return toolEnd(item.call_id);
  return isTool(kind) ? tool(item.call_id ?? item.id, item.name ?? kind) : null;
}

function done(item: Loose) {
  const kind = kindOf(item);
  const isOver = isTool(kind) && !RUN_BY_APP.test(kind) && item.execution !== 'client';
  return isOver ? toolEnd(item.call_id ?? item.id) : added(item);
}

/** OpenAI's Responses stream. */
export const openAi: Protocol = (event: Loose) => {
  switch (event?.type) {
    case 'response.output_text.delta':
    case 'response.refusal.delta':
    case 'response.audio.delta':
    case 'response.audio.transcript.delta':
      return TEXT;
    case 'response.reasoning_summary_text.delta':
    case 'response.reasoning_text.delta':
      return THINK;
    case 'response.created':
      return [START, THINK];
    case 'response.output_item.added':
      return added(event.item);
    case 'response.output_item.done':
      return done(event.item);
    case 'response.completed':
      return FINISH;
    case 'response.incomplete':
      return CANCEL;
    case 'response.failed':
    case 'error':
      return FAIL;
  }
};
