import { anthropic, chatCompletions, gemini, openAi, openAiRealtime } from 'statepet/agents';
import type { Recording } from './recording';

const block = (content_block: object) => [{ type: 'content_block_start', content_block }];
const stop = (stop_reason: string) => [{ type: 'message_delta', delta: { stop_reason } }, { type: 'message_stop' }];

export const ANTHROPIC: Recording = {
  title: 'Anthropic Messages',
  protocol: anthropic,
  start: [{ type: 'message_start' }],
  think: block({ type: 'thinking' }),
  say: (text) => [{ type: 'content_block_delta', delta: { type: 'text_delta', text } }],
  call: (name) => block({ type: 'tool_use', id: name, name }),
  handOver: stop('tool_use'),
  done: stop('end_turn'),
  fail: [{ type: 'error', error: { type: 'overloaded_error' } }],
  compact: block({ type: 'compaction' }),
};

const item = (item: object) => [{ type: 'response.output_item.added', item }];
const functionCall = (name: string) => item({ type: 'function_call', call_id: name, name });
const completed = [{ type: 'response.completed', response: { status: 'completed' } }];

export const OPEN_AI: Recording = {
  title: 'OpenAI Responses',
  protocol: openAi,
  start: [{ type: 'response.created' }],
  think: item({ type: 'reasoning' }),
  say: (delta) => [{ type: 'response.output_text.delta', delta }],
  call: functionCall,
  handOver: completed,
  done: completed,
  fail: [{ type: 'response.failed' }],
  compact: [{ type: 'response.compaction.compacting' }],
};

const chunk = (delta: object, finish_reason?: string) => [{ choices: [{ delta, finish_reason }] }];

export const CHAT_COMPLETIONS: Recording = {
  title: 'Chat Completions',
  protocol: chatCompletions,
  start: chunk({ role: 'assistant' }),
  think: chunk({ reasoning_content: 'Hm' }),
  say: (content) => chunk({ content }),
  call: (name) => chunk({ tool_calls: [{ id: name, function: { name } }] }),
  handOver: chunk({}, 'tool_calls'),
  done: chunk({}, 'stop'),
  fail: [{ error: { message: 'Overloaded' } }],
};

const part = (part: object) => [{ candidates: [{ content: { parts: [part] } }] }];
const finish = (finishReason: string) => [{ candidates: [{ finishReason }] }];

export const GEMINI: Recording = {
  title: 'Gemini',
  protocol: gemini,
  start: [],
  think: part({ thought: true, text: 'Hm' }),
  say: (text) => part({ text }),
  call: (name) => part({ functionCall: { name } }),
  handOver: finish('STOP'),
  done: finish('STOP'),
  fail: finish('MALFORMED_RESPONSE'),
};

const responseDone = (status: string) => [{ type: 'response.done', response: { status } }];

export const OPEN_AI_REALTIME: Recording = {
  title: 'OpenAI Realtime',
  protocol: openAiRealtime,
  start: [{ type: 'response.created' }],
  think: [],
  say: (delta) => [{ type: 'response.output_audio_transcript.delta', delta }],
  call: functionCall,
  handOver: responseDone('completed'),
  done: responseDone('completed'),
  fail: responseDone('failed'),
};
