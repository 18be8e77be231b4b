import { agUi, aiSdk, langGraph } from 'statepet/agents';
import type { Recording } from './recording';

export const AI_SDK: Recording = {
  title: 'Vercel AI SDK',
  protocol: aiSdk,
  start: [{ type: 'start' }],
  think: [{ type: 'reasoning-start' }],
  say: (delta) => [{ type: 'text-delta', delta }],
  call: (toolName) => [{ type: 'tool-input-available', toolCallId: toolName, toolName }],
  result: (toolCallId) => [{ type: 'tool-output-available', toolCallId }],
  handOver: [{ type: 'finish', finishReason: 'tool-calls' }],
  ask: (toolCallId) => [{ type: 'tool-approval-request', approvalId: toolCallId, toolCallId }],
  answer: (toolCallId, approved) => (approved ? [] : [{ type: 'tool-output-denied', toolCallId }]),
  done: [{ type: 'finish', finishReason: 'stop' }],
  fail: [{ type: 'error', errorText: 'Overloaded' }],
};

export const AG_UI: Recording = {
  title: 'AG-UI',
  protocol: agUi,
  start: [{ type: 'RUN_STARTED' }],
  think: [{ type: 'REASONING_START' }],
  say: (delta) => [{ type: 'TEXT_MESSAGE_CONTENT', delta }],
  call: (toolCallName) => [{ type: 'TOOL_CALL_START', toolCallId: toolCallName, toolCallName }],
  result: (toolCallId) => [{ type: 'TOOL_CALL_RESULT', toolCallId }],
  handOver: [],
  ask: (id) => [{ type: 'RUN_FINISHED', outcome: { type: 'interrupt', interrupts: [{ id, toolCallId: id }] } }],
  done: [{ type: 'RUN_FINISHED', outcome: { type: 'success' } }],
  fail: [{ type: 'RUN_ERROR', message: 'Overloaded' }],
  subagent: {
    start: (subagentRunId) => [{ type: 'SUBAGENT_STARTED', subagentRunId, name: 'planner' }],
    end: (subagentRunId) => [{ type: 'SUBAGENT_FINISHED', subagentRunId }],
  },
};

export const LANG_GRAPH: Recording = {
  title: 'LangGraph',
  protocol: langGraph,
  start: [{ event: 'on_chain_start', name: 'LangGraph' }],
  think: [{ event: 'on_chat_model_start' }],
  say: (content) => [{ event: 'on_chat_model_stream', data: { chunk: { content } } }],
  call: (name) => [{ event: 'on_tool_start', run_id: name, name }],
  result: (name) => [{ event: 'on_tool_end', run_id: name, name }],
  handOver: [],
  ask: (id) => [{ event: 'on_chain_stream', data: { chunk: { __interrupt__: [{ id }] } } }],
  answer: (name, approved) => [{ event: approved ? 'on_tool_start' : 'on_tool_error', run_id: name, name }],
  done: [{ event: 'on_chain_end', name: 'LangGraph' }],
};
