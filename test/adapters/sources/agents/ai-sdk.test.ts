import * as ai6 from 'ai';
import * as ai7 from 'ai7';
import { aiSdk } from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { ANSWER, call, finish, modelOf, WORDS } from './mock-model';
import { follow, play, serve } from './support';

const PROMPT = [{ role: 'user', content: 'Hello' }];

const chunksOf = (result) => result.toUIMessageStream();
const partsOf = (result) => result.fullStream;

describe.each([
  ['ai 6, toUIMessageStream', ai6, chunksOf],
  ['ai 6, fullStream', ai6, partsOf],
  ['ai 7, toUIMessageStream', ai7, chunksOf],
  ['ai 7, fullStream', ai7, partsOf],
])('%s', (_, { jsonSchema, stepCountIs, streamText, tool }, streamOf) => {
  const toolOf = (more = {}) => tool({ inputSchema: jsonSchema({}), execute: async () => 'ok', ...more });

  function talk(tools, ...steps) {
    const followed = follow(aiSdk);
    const model = modelOf(...steps);
    async function turn(options = {}, onEvent?) {
      const result = streamText({ model, tools, messages: PROMPT, stopWhen: stepCountIs(5), onError() {}, ...options });
      return { result, events: await followed.read(followed.run.wrap(streamOf(result)), onEvent) };
    }
    return { ...followed, turn };
  }

  it('succeeds', async () => {
    const { turn, story } = talk({}, [
      { type: 'reasoning-start', id: 'r' },
      { type: 'reasoning-end', id: 'r' },
      ...ANSWER,
    ]);
    await turn();
    expect(story()).toBe('thinking composing celebrate idle');
  });

  it('works until the last parallel tool ends, through preliminary results', async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    async function* execute() {
      yield 'partial';
      yield await released;
    }
    const tools = { grep: toolOf({ execute }), sum: toolOf() };
    const { turn, story } = talk(tools, [call('grep'), call('sum'), finish('tool-calls')], ANSWER);
    await turn({}, ({ output }) => output === 'ok' && release('whole'));
    expect(story()).toBe('thinking searching working searching thinking composing celebrate idle');
  });

  it("works on after a turn that ends with a tool of the app's", async () => {
    const { turn, story } = talk({ sum: toolOf({ execute: undefined }) }, [call('sum'), finish('tool-calls')]);
    await turn();
    expect(story()).toBe('thinking working');
  });

  it.each([
    [true, 'thinking writing thinking'],
    [false, 'thinking'],
  ])('waits for an approval: %s', async (approved, after) => {
    const tools = { edit: toolOf({ needsApproval: true }) };
    const { turn, run, story } = talk(tools, [call('edit'), finish('tool-calls')], ANSWER);
    const { result, events } = await turn();
    expect(story()).toBe('thinking writing waiting');
    const { approvalId } = events.find(({ type }) => type === 'tool-approval-request');
    const reply = { role: 'tool', content: [{ type: 'tool-approval-response', approvalId, approved }] };
    if (!approved) run.answer(false);
    await turn({ messages: [...PROMPT, ...(await result.response).messages, reply] });
    expect(story()).toBe(`thinking writing waiting ${after} composing ${approved ? 'celebrate ' : ''}idle`);
  });

  it('keeps thinking between requests of one step each, up to the silence limit', async () => {
    const { turn, story, wait, base } = talk({ sum: toolOf() }, [call('sum'), finish('tool-calls')]);
    await turn({ stopWhen: stepCountIs(1) });
    expect(story()).toBe('thinking working thinking');
    wait(600_000);
    expect(base()).toBe('idle');
  });

  it('does not celebrate an answer whose provider never said that it was whole', async () => {
    const { turn, story } = talk({}, WORDS);
    await turn();
    expect(story()).toBe('thinking composing idle');
  });

  it('stops', async () => {
    const { turn, story } = talk({}, [...WORDS, ...Array(500).fill(WORDS[1]), finish('stop')]);
    const stop = new AbortController();
    await turn({ abortSignal: stop.signal }, ({ type }) => type === 'text-delta' && stop.abort());
    expect(story()).toBe('thinking composing idle');
  });

  it('alerts on an error, though a finish follows it', async () => {
    const { turn, story } = talk({}, [...WORDS, { type: 'error', error: 'Overloaded' }, finish('stop')]);
    await turn();
    expect(story()).toBe('thinking composing alerting idle');
  });
});

it('alerts when the stream from the server is cut off', async () => {
  const { run, read, story } = follow(aiSdk);
  const transport = new ai7.DefaultChatTransport({ fetch: serve([{ type: 'start' }, ...WORDS]) });
  await read(run.wrap(transport.sendMessages({ chatId: 'chat', messages: [], trigger: 'submit-message' })));
  expect(story()).toBe('thinking composing alerting idle');
});

it('does not ask the user about an automatic approval, and hears an answer in the stream', () => {
  const { run, base } = follow(aiSdk);
  run.push({ type: 'tool-input-available', toolCallId: 'a', toolName: 'grep' });
  run.push({ type: 'tool-approval-request', toolCallId: 'a', approvalId: 'auto', isAutomatic: true });
  expect(base()).toBe('searching');
  run.push({ type: 'tool-approval-request', toolCallId: 'a', approvalId: 'ask' });
  expect(base()).toBe('waiting');
  run.push({ type: 'tool-approval-response', approvalId: 'ask', approved: true });
  expect(base()).toBe('searching');
});

it('drops the tools and the questions of a step that is reset, and no others', () => {
  const opens = (toolName) => [{ type: 'start-step' }, { type: 'tool-input-start', toolCallId: toolName, toolName }];
  const asks = { type: 'tool-approval-request', toolCallId: 'edit', approvalId: 'ask' };
  expect(play(aiSdk, [opens('grep'), opens('edit'), asks, { type: 'reset-step' }])).toBe(
    'thinking searching writing waiting searching',
  );
});
