import OpenAI6 from 'openai';
import OpenAI7 from 'openai7';
import { openAi } from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { follow, HANG, serve } from './support';

const added = (item) => ({ type: 'response.output_item.added', item });
const done = (item) => ({ type: 'response.output_item.done', item });
const whole = (item) => [added(item), done(item)];
const created = { type: 'response.created', response: { id: 'r', output: [] } };
const delta = { type: 'response.output_text.delta', delta: 'Hi' };
const response = (...events) => [created, ...events.flat(), { type: 'response.completed', response: { id: 'r' } }];
const call = (name) => whole({ type: 'function_call', id: `fc_${name}`, call_id: name, name });

describe.each([
  ['openai 6', OpenAI6],
  ['openai 7', OpenAI7],
])('%s', (version, OpenAI) => {
  function talk(...replies) {
    const followed = follow(openAi);
    const client = new OpenAI({ apiKey: 'none', maxRetries: 0, fetch: serve(...replies) });
    const request = (options) => client.responses.create({ model: 'model', input: 'Hello', stream: true }, options);
    return { ...followed, turn: (options?, onEvent?) => followed.read(followed.run.wrap(request(options)), onEvent) };
  }

  it('succeeds', async () => {
    const events = response(whole({ type: 'reasoning', id: 'rs' }), delta);
    const { turn, story } = talk(events);
    expect(await turn()).toEqual(events);
    expect(story()).toBe('thinking composing celebrate idle');
  });

  it('works until the last hosted tool is done', async () => {
    const [search, code] = ['web_search_call', 'code_interpreter_call'].map((type) => ({ type, id: type }));
    const { turn, story } = talk(response(added(search), added(code), done(code), done(search), delta));
    await turn();
    expect(story()).toBe('thinking searching working searching thinking composing celebrate idle');
  });

  it('is not done while the app runs parallel functions', async () => {
    const { turn, story } = talk(response(call('read_file'), call('get_weather')), response(delta));
    await turn();
    expect(story()).toBe('thinking reading working');
    await turn();
    expect(story()).toBe('thinking reading working thinking composing celebrate idle');
  });

  it.each([
    ['given', whole({ type: 'mcp_call', id: 'mcp', name: 'create_issue' }), 'thinking writing thinking'],
    ['denied', [], 'thinking'],
  ])('waits for an approval that is %s', async (_, next, after) => {
    const request = whole({ type: 'mcp_approval_request', id: 'ask', name: 'create_issue' });
    const { turn, story } = talk(response(request), response(next, delta));
    await turn();
    expect(story()).toBe('thinking waiting');
    await turn();
    expect(story()).toBe(`thinking waiting ${after} composing ${next.length ? 'celebrate ' : ''}idle`);
  });

  it('stops', async () => {
    const { turn, story } = talk([created, delta, HANG]);
    const stop = new AbortController();
    await turn({ signal: stop.signal }, (event) => event.delta && stop.abort());
    expect(story()).toBe('thinking composing idle');
  });

  it('stops before the response', async () => {
    const { turn, story } = talk([]);
    await expect(turn({ signal: AbortSignal.abort() })).rejects.toBeInstanceOf(OpenAI.APIUserAbortError);
    expect(story()).toBe('thinking idle');
  });

  it.each([
    ['an error event', [{ type: 'error', message: 'Overloaded' }], 'alerting idle'],
    ['a failed response', [{ type: 'response.failed' }], 'alerting idle'],
    ['a cut-off stream', [], 'alerting idle'],
    ['an incomplete response', [{ type: 'response.incomplete' }], 'idle'],
  ])('does not celebrate %s', async (_, last, after) => {
    const { turn, story } = talk([created, delta, ...last]);
    // Version 7 throws an error event, where version 6 yields it.
    await turn().catch((error) => expect([version, error.message]).toEqual(['openai 7', 'Overloaded']));
    expect(story()).toBe(`thinking composing ${after}`);
  });

  it('alerts on a refused request', async () => {
    const { turn, story } = talk(500);
    await expect(turn()).rejects.toThrow('Overloaded');
    expect(story()).toBe('thinking alerting idle');
  });

  it('does not celebrate a refusal, and does celebrate the next answer', async () => {
    const { turn, story } = talk(response({ type: 'response.refusal.delta', delta: 'No' }), response(delta));
    await turn();
    await turn();
    expect(story()).toBe('thinking composing idle thinking composing celebrate idle');
  });

  it('shows a compaction', async () => {
    const { turn, story } = talk(response(whole({ type: 'compaction', id: 'c' }), delta));
    await turn();
    expect(story()).toBe('thinking compacting thinking composing celebrate idle');
  });

  it('follows a stream helper that is never iterated', async () => {
    const { run, story } = follow(openAi);
    const completed = { type: 'response.completed', response: { id: 'r', output: [] } };
    const client = new OpenAI({ apiKey: 'none', fetch: serve([created, completed]) });
    const stream = run.wrap(client.responses.stream({ model: 'model', input: 'Hello' }));
    expect(await stream.finalResponse()).toMatchObject({ id: 'r' });
    expect(story()).toBe('thinking celebrate idle');
  });
});
