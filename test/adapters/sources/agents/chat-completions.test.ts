import OpenAI6 from 'openai';
import OpenAI7 from 'openai7';
import { chatCompletions, followAgent } from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { follow, HANG, play, serve } from './support';

const chunk = (delta, finish_reason = null, index = 0) => ({ id: 'c', choices: [{ index, delta, finish_reason }] });
const HI = { content: 'Hi' };
const completion = (reason, ...deltas) => [
  chunk({ role: 'assistant', content: '' }),
  ...deltas.flat().map((delta) => chunk(delta)),
  chunk({}, reason),
  { id: 'c', choices: [], usage: {} },
];
const call = (index, name) => [
  { tool_calls: [{ index, id: name, type: 'function', function: { name, arguments: '' } }] },
  { tool_calls: [{ index, function: { arguments: '{}' } }] },
];
const PARAMS = { model: 'model', messages: [], stream: true };

describe.each([
  ['openai 6', OpenAI6],
  ['openai 7', OpenAI7],
])('%s', (_, OpenAI) => {
  function talk(...replies) {
    const followed = follow(chatCompletions);
    const { completions } = new OpenAI({ apiKey: 'none', maxRetries: 0, fetch: serve(...replies) }).chat;
    const turn = (options?, onEvent?) => followed.read(followed.run.wrap(completions.create(PARAMS, options)), onEvent);
    return { ...followed, completions, turn };
  }

  it('works between streams, while the app runs the calls', async () => {
    const { turn, story } = talk(completion('tool_calls', call(0, 'grep'), call(1, 'sum')), completion('stop', HI));
    await turn();
    expect(story()).toBe('thinking searching working');
    await turn();
    expect(story()).toBe('thinking searching working thinking composing celebrate idle');
  });

  it.each([
    ['a refusal', completion('stop', { refusal: 'No' }), 'composing idle'],
    ['a call that ran out of tokens', completion('length', call(0, 'edit')), 'writing idle'],
    ['a cut-off stream', [chunk(HI)], 'composing alerting idle'],
    ['an error in the stream', [chunk(HI), { error: { message: 'Overloaded' } }], 'composing alerting idle'],
    ['a refused request', 500, 'alerting idle'],
  ])('does not celebrate %s', async (_, reply, after) => {
    const { turn, story, wait } = talk(reply);
    await turn({}, () => wait(400)).catch((error) => expect(error.message).toContain('Overloaded'));
    expect(story()).toBe(`thinking ${after}`);
  });

  it('stops', async () => {
    const { turn, story } = talk([chunk(HI), HANG]);
    const stop = new AbortController();
    await turn({ signal: stop.signal }, () => stop.abort());
    expect(story()).toBe('thinking composing idle');
  });

  it('follows runTools to its end, though it is never iterated', async () => {
    const { completions, run, wait, story } = talk(completion('tool_calls', call(0, 'grep')), completion('stop', HI));
    const tools = [{ type: 'function', function: { name: 'grep', parameters: {}, function: () => 'ok' } }];
    const runner = run.wrap(completions.runTools({ ...PARAMS, tools })).on('chunk', () => wait(400));
    expect(await runner.finalContent()).toBe('Hi');
    expect(story()).toBe('thinking searching composing celebrate idle');
  });
});

describe('compatible servers', () => {
  it.each([
    { reasoning_content: 'Hm', content: null },
    { reasoning: 'Hm', content: '' },
    { reasoning_details: [{ type: 'reasoning.text' }] },
    { content: [{ type: 'thinking' }] },
  ])('reason with %j', (delta) =>
    expect(play(chatCompletions, completion('stop', HI, delta, HI))).toBe(
      'thinking composing thinking composing celebrate idle',
    ),
  );

  it.each([
    ['send an empty delta last', [...completion('stop'), chunk({ role: 'assistant', content: '' })], 'celebrate idle'],
    ['say stop after a call', completion('stop', call(0, 'grep')), 'searching'],
    [
      'give calls no id',
      completion('tool_calls', { tool_calls: [{ index: 0, function: { name: 'grep' } }] }),
      'searching',
    ],
    ['finish one choice of two', [chunk({ role: 'assistant' }), chunk(HI, null, 1), chunk({}, 'stop')], 'composing'],
  ])('may %s', (_, events, story) => expect(play(chatCompletions, events)).toBe(`thinking ${story}`));
});

it("keeps each run's memory apart, even behind a protocol of the app's", () => {
  const fromJson = (line) => chatCompletions(JSON.parse(line));
  const { pet, run, story } = follow(fromJson);
  const other = followAgent(pet, fromJson);
  run.push(JSON.stringify(chunk(HI)));
  for (const event of [chunk({ refusal: 'No' }), chunk({}, 'stop')]) other.push(JSON.stringify(event));
  story();
  run.push(JSON.stringify(chunk({}, 'stop')));
  expect(story()).toBe('composing celebrate idle');
});
