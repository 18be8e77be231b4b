import { simulateReadableStream } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';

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
  if (prompt.at(-1)?.role === 'tool') {
    if (last.includes('execution-denied')) return say('All right, I have not sent anything to anyone.');
    if (last.includes('sendEmail')) return say('Done. The email is on its way to the team.');
    return say('I found two notes about the launch. The later one moves it to Friday.');
  }
  if (/mail/i.test(last)) return call('sendEmail', { to: 'team@example.com', subject: 'Launch' });
  if (/search|find/i.test(last)) return call('searchNotes', { query: 'launch' });
  if (/fail/i.test(last)) return [{ type: 'error', error: new Error('The model is overloaded, as scripted.') }];
  return say(
    'I am a mock model, so I need no key. Ask me to search your notes, to send an email, or to fail. ' +
      'You can also press Stop while I talk, and the pet will stop with me.',
  );
}

/** The AI SDK's own mock model, on a script. Any real model can take its place. */
export const model = new MockLanguageModelV3({
  doStream: async ({ prompt }) => ({
    stream: simulateReadableStream({ chunks: replyTo(prompt), initialDelayInMs: 900, chunkDelayInMs: 80 }),
  }),
});
