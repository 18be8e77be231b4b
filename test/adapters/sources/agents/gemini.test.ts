import { GoogleGenAI } from '@google/genai';
import { gemini } from 'statepet/agents';
import { expect, it } from 'vitest';
import { follow, HANG, serve } from './support';

const part = (part, finishReason?) => ({ candidates: [{ content: { role: 'model', parts: [part] }, finishReason }] });
const HI = part({ text: 'Hi' });
const STOP = part({ text: '' }, 'STOP');

function talk(...replies) {
  const followed = follow(gemini);
  const httpOptions = { baseUrl: 'http://127.0.0.1', fetch: serve(...replies), retryOptions: { attempts: 1 } };
  const client = new GoogleGenAI({ apiKey: 'none', httpOptions });
  const request = (config) => client.models.generateContentStream({ model: 'model', contents: 'Hello', config });
  const turn = (config?, onEvent?) => followed.read(followed.run.wrap(request(config)), onEvent);
  return { ...followed, client, turn };
}

it('thinks, runs code and answers', async () => {
  const code = [part({ executableCode: { code: '1' } }), part({ codeExecutionResult: { output: '1' } })];
  const { turn, story } = talk([part({ text: 'Hm', thought: true }), ...code, HI, STOP, { usageMetadata: {} }]);
  await turn();
  expect(story()).toBe('thinking working thinking composing celebrate idle');
});

it('is not done at the STOP that follows a function call', async () => {
  const { turn, story } = talk([part({ functionCall: { name: 'grep' } }, 'STOP')], [HI, STOP]);
  await turn();
  expect(story()).toBe('thinking searching');
  await turn();
  expect(story()).toBe('thinking searching thinking composing celebrate idle');
});

it('follows a function that the client calls by itself', async () => {
  const { turn, story } = talk([part({ functionCall: { name: 'grep', args: {} } }, 'STOP')], [HI, STOP]);
  const tool = async () => ({ functionDeclarations: [{ name: 'grep' }] });
  await turn({ tools: [{ tool, callTool: async () => [{ functionResponse: { name: 'grep', response: {} } }] }] });
  expect(story()).toBe('thinking searching thinking composing celebrate idle');
});

it.each([
  ['a blocked prompt', [{ promptFeedback: { blockReason: 'SAFETY' } }], 'idle'],
  ['a cut-off stream', [HI], 'composing alerting idle'],
  ['a refused request', 400, 'alerting idle'],
])('does not celebrate %s', async (_, reply, after) => {
  const { turn, story } = talk(reply);
  await turn().catch((error) => expect(error.message).toContain('Overloaded'));
  expect(story()).toBe(`thinking ${after}`);
});

it('stops', async () => {
  const { turn, story } = talk([HI, HANG]);
  const stop = new AbortController();
  await expect(turn({ abortSignal: stop.signal }, () => stop.abort())).rejects.toThrow();
  expect(story()).toBe('thinking composing idle');
});

it('follows an interaction', async () => {
  const starts = (step) => ({ event_type: 'step.start', index: 0, step });
  const { client, run, read, story } = talk([
    { event_type: 'interaction.created', interaction: { id: 'i', status: 'in_progress' } },
    starts({ type: 'google_search_call', id: 'a', arguments: {} }),
    starts({ type: 'google_search_result', call_id: 'a', result: [] }),
    starts({ type: 'model_output' }),
    { event_type: 'interaction.completed', interaction: { id: 'i', status: 'completed' } },
  ]);
  await read(run.wrap(client.interactions.create({ model: 'model', input: 'Hello', stream: true })));
  expect(story()).toBe('thinking searching thinking composing celebrate idle');
});
