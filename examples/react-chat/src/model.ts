import { simulateReadableStream } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { WORDS } from './words';

type Prompt = Parameters<MockLanguageModelV3['doStream']>[0]['prompt'];
type Chunk = Awaited<ReturnType<MockLanguageModelV3['doStream']>>['stream'] extends ReadableStream<infer T> ? T : never;

const finish = (unified: 'stop' | 'tool-calls'): Chunk => ({
  type: 'finish',
  finishReason: { unified, raw: undefined },
  usage: {
    inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 0, text: 0, reasoning: 0 },
  },
});

const say = (text: string): Chunk[] => [
  { type: 'text-start', id: 'text' },
  ...text.split(/(?<= )/).map((delta): Chunk => ({ type: 'text-delta', id: 'text', delta })),
  { type: 'text-end', id: 'text' },
  finish('stop'),
];

const call = (toolName: string, input: object): Chunk[] => [
  { type: 'tool-call', toolCallId: `call-${Math.random()}`, toolName, input: JSON.stringify(input) },
  finish('tool-calls'),
];

function replyTo(prompt: Prompt): Chunk[] {
  const last = JSON.stringify(prompt.at(-1)?.content);
  const asked = JSON.stringify(prompt.findLast(({ role }) => role === 'user')?.content);
  const { replies } = /\p{Script=Arabic}/u.test(asked) ? WORDS.ar : WORDS.en;
  if (prompt.at(-1)?.role === 'tool') {
    if (last.includes('execution-denied')) return say(replies.denied);
    return say(last.includes('refund') ? replies.refunded : replies.found);
  }
  if (/refund|أعد/i.test(asked)) return call('refund', { order: 1042, dollars: 120 });
  if (/search|find|ابحث/i.test(asked)) return call('searchNotes', { query: 'launch' });
  if (/fail|افشل/i.test(asked)) return [{ type: 'error', error: new Error(replies.failed) }];
  return say(replies.hello);
}

/** The AI SDK's own mock model, on a script. Any real model can take its place. */
export const model = new MockLanguageModelV3({
  doStream: async ({ prompt }) => ({
    stream: simulateReadableStream({ chunks: replyTo(prompt), initialDelayInMs: 900, chunkDelayInMs: 80 }),
  }),
});
