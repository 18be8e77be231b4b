import { simulateReadableStream } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';

const usage = { inputTokens: {}, outputTokens: {} };
export const finish = (unified) => ({ type: 'finish', finishReason: { unified }, usage });
export const call = (toolName) => ({ type: 'tool-call', toolCallId: toolName, toolName, input: '{}' });
export const WORDS = [
  { type: 'text-start', id: 't' },
  { type: 'text-delta', id: 't', delta: 'Hi' },
];
export const ANSWER = [...WORDS, { type: 'text-end', id: 't' }, finish('stop')];

/** The AI SDK's own mock model, which gives one list of chunks for each step. */
export const modelOf = (...steps) =>
  new MockLanguageModelV3({
    doStream: async () => ({ stream: simulateReadableStream({ chunks: steps.shift(), chunkDelayInMs: 2 }) }),
  });
