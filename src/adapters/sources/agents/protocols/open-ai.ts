import { type Memory, withMemory } from '../memory';
import {
  ask,
  CANCEL,
  COMPACT,
  DONE,
  END_TOOLS,
  FAIL,
  type Loose,
  listOf,
  MAY_GO_ON,
  type Protocol,
  START,
  TEXT,
  THINK,
  tool,
  toolEnd,
  toolResult,
} from '../signal';

/** These are open until their output, which the app may give in the next request. The others end with their item. */
const RUN_BY_APP = /^(function|custom_tool|computer|local_shell|shell|apply_patch|video_metadata|video_read)_call$/;

/** A refusal ends with `response.completed`, as an answer does. */
const createResponse = () => ({ refused: false });

const kindOf = (item: Loose): string => (typeof item?.type === 'string' ? item.type : '');
const isTool = (kind: string) => kind.endsWith('_call') || kind === 'mcp_list_tools';
const holdsRefusal = (item: Loose) => listOf(item?.content).some((part) => part?.type === 'refusal');

function added(item: Loose) {
  const kind = kindOf(item);
  if (kind === 'reasoning') return THINK;
  if (kind === 'compaction') return COMPACT;
  // No event reports a denial, so a request counts as denied until its call follows.
  if (kind === 'mcp_approval_request') return [...toolResult(item.id, true), ...ask(item.id)];
  if (kind.endsWith('_output')) return toolEnd(item.call_id ?? item.id);
  return isTool(kind) ? tool(item.call_id ?? item.id, item.name ?? kind) : null;
}

function done(item: Loose, memory: Memory) {
  const kind = kindOf(item);
  if (kind === 'compaction') return THINK;
  if (holdsRefusal(item)) memory.recall(createResponse).refused = true;
  const isOver = isTool(kind) && !RUN_BY_APP.test(kind) && item.execution !== 'client';
  return isOver ? toolResult(item.call_id ?? item.id, item.status === 'failed' || item.error) : added(item);
}

function completed(response: Loose, memory: Memory) {
  const status = response?.status ?? 'completed';
  if (status === 'failed') return FAIL;
  const refused = memory.recall(createResponse).refused || listOf(response?.output).some(holdsRefusal);
  return status === 'completed' && !refused ? DONE : CANCEL;
}

/** OpenAI's Responses stream. */
export const openAi: Protocol = withMemory((event, memory) => {
  switch (event?.type) {
    case 'response.output_text.delta':
    case 'response.audio.delta':
    case 'response.audio.transcript.delta':
      return TEXT;
    case 'response.refusal.delta':
    case 'response.refusal.done':
      memory.recall(createResponse).refused = true;
      return TEXT;
    case 'response.reasoning_summary_text.delta':
    case 'response.reasoning_text.delta':
      return THINK;
    case 'response.compaction.compacting':
      return COMPACT;
    case 'response.created':
      memory.recall(createResponse).refused = false;
      return [START, THINK];
    case 'response.output_item.added':
      return added(event.item);
    case 'response.output_item.done':
      return done(event.item, memory);
    case 'response.completed':
      return completed(event.response, memory);
    case 'response.incomplete':
      return event.response?.incomplete_details?.reason === 'steered' ? [END_TOOLS, MAY_GO_ON] : CANCEL;
    case 'response.failed':
    case 'error':
      return FAIL;
  }
});
