import Anthropic from '@anthropic-ai/sdk';
import { betaTool } from '@anthropic-ai/sdk/helpers/beta/json-schema';
import { anthropic } from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { follow, HANG, play, serve } from './support';

const block = (index, content_block, delta?) => [
  { type: 'content_block_start', index, content_block },
  ...(delta ? [{ type: 'content_block_delta', index, delta }] : []),
  { type: 'content_block_stop', index },
];
const text = (index = 0) => block(index, { type: 'text', text: '' }, { type: 'text_delta', text: 'Hi' });
const use = (index, name, type = 'tool_use') =>
  block(index, { type, id: name, name, input: {} }, { type: 'input_json_delta', partial_json: '{}' });
const begin = { type: 'message_start', message: { id: 'm', role: 'assistant', content: [], usage: {} } };
const message = (stop_reason, ...blocks) => [
  begin,
  { type: 'ping' },
  ...blocks.flat(),
  { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 1 } },
  { type: 'message_stop' },
];
const answer = message('end_turn', text());
const PARAMS = { model: 'model', max_tokens: 9, messages: [] };
const clientOf = (...replies) => new Anthropic({ apiKey: 'none', maxRetries: 0, fetch: serve(...replies) });

describe.each([
  ['create', (client, options) => client.messages.create({ ...PARAMS, stream: true }, options)],
  ['stream', (client, options) => client.messages.stream(PARAMS, options)],
])('messages.%s', (method, request) => {
  function talk(...replies) {
    const followed = follow(anthropic);
    const client = clientOf(...replies);
    const turn = (options?, onEvent?) => followed.read(followed.run.wrap(request(client, options)), onEvent);
    return { ...followed, turn };
  }

  it('succeeds', async () => {
    const thought = block(0, { type: 'thinking', thinking: '' }, { type: 'thinking_delta', thinking: 'Hm' });
    const { turn, story } = talk(message('end_turn', thought, text(1)));
    await turn();
    expect(story()).toBe('thinking composing celebrate idle');
  });

  it('works through parallel tools, between streams', async () => {
    const { turn, story } = talk(message('tool_use', use(0, 'grep'), use(1, 'get_weather')), answer);
    await turn();
    expect(story()).toBe('thinking searching working');
    await turn();
    expect(story()).toBe('thinking searching working thinking composing celebrate idle');
  });

  it('follows a server tool, and a paused turn', async () => {
    const result = block(1, { type: 'web_search_tool_result', tool_use_id: 'web_search', content: [] });
    const { turn, story } = talk(message('pause_turn', use(0, 'web_search', 'server_tool_use'), result));
    await turn();
    expect(story()).toBe('thinking searching thinking working');
  });

  it.each([
    [true, 'writing thinking'],
    [false, 'thinking'],
  ])("waits for the app's own approval: %s", async (approved, after) => {
    const { turn, run, wait, story } = talk(message('tool_use', use(0, 'edit')), answer);
    await turn();
    run.ask();
    wait(3_600_000);
    run.answer(approved);
    await turn();
    expect(story()).toBe(`thinking writing waiting ${after} composing ${approved ? 'celebrate ' : ''}idle`);
  });

  it('goes on after a compaction', async () => {
    const { turn, story } = talk(message('compaction', block(0, { type: 'compaction', content: '' })), answer);
    await turn();
    expect(story()).toBe('thinking compacting');
    await turn();
    expect(story()).toBe('thinking compacting thinking composing celebrate idle');
  });

  it('stops', async () => {
    const { turn, story } = talk([begin, ...text(), HANG]);
    const stop = new AbortController();
    await turn({ signal: stop.signal }, ({ type }) => type === 'content_block_stop' && stop.abort()).catch(() => {});
    expect(story()).toBe('thinking composing idle');
  });

  it('does not wait for a tool call that ran out of tokens', async () => {
    const { turn, story } = talk(message('max_tokens', use(0, 'edit')));
    await turn();
    expect(story()).toBe('thinking writing idle');
  });

  it.each([
    ['an error event', [begin, { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }]],
    ['a refused request', 529],
  ])('alerts on %s', async (_, reply) => {
    const { turn, story } = talk(reply);
    await expect(turn()).rejects.toThrow('Overloaded');
    expect(story()).toBe('thinking alerting idle');
  });

  it('alerts when cut off', async () => {
    const { turn, story } = talk(answer.slice(0, -1));
    await turn().catch((error) => expect(method, error.message).toBe('stream'));
    expect(story()).toBe('thinking composing alerting idle');
  });
});

it.each([
  ['allow', 'writing thinking'],
  ['deny', 'thinking'],
])('follows an agent session whose tool gets "%s"', async (result, after) => {
  const { run, read, story } = follow(anthropic);
  const client = clientOf([
    { type: 'session.status_running' },
    { type: 'agent.tool_use', id: 'a', name: 'edit', evaluated_permission: 'ask' },
    { type: 'session.status_idle', stop_reason: { type: 'requires_action', event_ids: ['a'] } },
    { type: 'user.tool_confirmation', tool_use_id: 'a', result },
    { type: 'session.status_running' },
    { type: 'agent.tool_result', tool_use_id: 'a', is_error: result === 'deny' },
    { type: 'agent.message' },
    { type: 'session.status_idle', stop_reason: { type: 'end_turn' } },
  ]);
  await read(run.wrap(client.beta.sessions.events.stream('session')));
  expect(story()).toBe(`thinking waiting ${after} composing ${result === 'allow' ? 'celebrate ' : ''}idle`);
});

it('does not celebrate a message that gives no reason for its end', () =>
  expect(play(anthropic, message(null, text()))).toBe('thinking composing idle'));

describe('an agent session', () => {
  const running = { type: 'session.status_running' };
  const idle = { type: 'session.status_idle', stop_reason: { type: 'end_turn' } };
  const error = (type) => ({ type: 'session.error', error: { retry_status: { type } } });
  const thread = (kind, session_thread_id = 'child') => ({ type: `session.thread_${kind}`, session_thread_id });
  const terminated = { type: 'session.status_terminated' };

  it.each([
    ['previews', [{ type: 'event_start', event: { type: 'agent.thinking' } }, { type: 'event_delta' }], 'composing'],
    ['a retry', [error('retrying'), { type: 'span.model_request_start' }], 'retrying thinking'],
    ['a terminal error', [error('terminal'), terminated], 'alerting idle'],
    ['its termination', [terminated], 'idle'],
    ['its own thread', [thread('status_running', 'own'), idle, terminated], 'celebrate idle'],
    ['a thread that outlives the turn', [thread('created'), idle], 'delegating'],
    ["that thread's end", [thread('created'), idle, thread('status_idle')], 'delegating celebrate idle'],
  ])('shows %s', (_, events, story) => expect(play(anthropic, [running, events])).toBe(`thinking ${story}`));
});

describe('a wrapped MessageStream', () => {
  it('keeps its methods, and is followed though it is never iterated', async () => {
    const { run, wait, story } = follow(anthropic);
    const stream = run.wrap(clientOf(answer).messages.stream(PARAMS));
    const texts = [];
    stream.on('streamEvent', () => wait(400)).on('text', (delta) => texts.push(delta));
    expect((await stream.finalMessage()).stop_reason).toBe('end_turn');
    expect(texts).toEqual(['Hi']);
    expect(story()).toBe('thinking composing celebrate idle');
  });

  it.each([
    ['is aborted', [begin, HANG], 'thinking idle'],
    ['fails', 529, 'thinking alerting idle'],
  ])('is heard when it %s', async (_, reply, expected) => {
    const { run, story } = follow(anthropic);
    const stream = run.wrap(clientOf(reply).messages.stream(PARAMS));
    stream.on('streamEvent', () => stream.controller.abort());
    await expect(stream.done()).rejects.toThrow();
    expect(story()).toBe(expected);
  });

  it.each(['streamEvent', 'end'])('gives every event to a loop that begins after its first %s', async (moment) => {
    const { run, read } = follow(anthropic);
    const stream = run.wrap(clientOf(answer).messages.stream(PARAMS));
    await stream.emitted(moment);
    const typesOf = (events) => events.map(({ type }) => type).filter((type) => type !== 'ping');
    expect(typesOf(await read(stream))).toEqual(typesOf(answer));
  });

  it('does not stick if it had ended already', async () => {
    const { run, story } = follow(anthropic);
    const stream = clientOf(answer).messages.stream(PARAMS);
    await stream.done();
    run.wrap(stream);
    expect(story()).toBe('thinking idle');
  });
});

describe('a wrapped raw stream', () => {
  const request = (...replies) => clientOf(...replies).messages.create({ ...PARAMS, stream: true });

  it.each([
    ['tee', (stream) => stream.tee()[0]],
    ['toReadableStream', (stream) => stream.toReadableStream()],
  ])('is followed through %s', async (_, derive) => {
    const { run, read, story } = follow(anthropic);
    const { data, response } = await run.wrap(request(answer)).withResponse();
    expect(response.status).toBe(200);
    await read(derive(data));
    expect(story()).toBe('thinking composing celebrate idle');
  });

  it('rests when it is aborted unread', async () => {
    const { run, story } = follow(anthropic);
    (await run.wrap(request([begin, HANG]))).controller.abort();
    expect(story()).toBe('thinking idle');
  });
});

describe.each([true, false])('a wrapped tool runner, streaming: %s', (stream) => {
  const whole = (stop_reason, block) => ({ ...begin.message, type: 'message', stop_reason, content: [block] });
  const replies = stream
    ? [message('tool_use', use(0, 'grep')), answer]
    : [
        whole('tool_use', { type: 'tool_use', id: 'a', name: 'grep', input: {} }),
        whole('end_turn', { type: 'text', text: 'Hi' }),
      ];
  function start(more = {}) {
    const followed = follow(anthropic);
    const run = () => String(followed.wait(800));
    const tools = [betaTool({ name: 'grep', description: '', inputSchema: { type: 'object' }, run })];
    const runner = clientOf(...replies).beta.messages.toolRunner({ ...PARAMS, tools, stream, ...more });
    return { ...followed, runner: followed.run.wrap(runner) };
  }

  it('is not run by being wrapped, and can be iterated', async () => {
    const { runner, story } = start();
    await new Promise(setImmediate);
    const turns = [];
    for await (const turn of runner) turns.push(turn);
    expect(turns).toHaveLength(2);
    expect(story()).toMatch(/^thinking searching (thinking )?celebrate idle$/);
  });

  it('can be awaited', async () => {
    const { runner, story } = start();
    expect((await runner).stop_reason).toBe('end_turn');
    expect(story()).toMatch(/^thinking searching (thinking )?celebrate idle$/);
  });

  it('rests when it runs out of turns', async () => {
    const { runner, story } = start({ max_iterations: 1 });
    await runner.runUntilDone();
    expect(story()).toBe('thinking searching idle');
  });
});
