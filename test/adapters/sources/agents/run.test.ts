import fc from 'fast-check';
import { createPet, definePose } from 'statepet';
import { aiSdk, followAgent } from 'statepet/agents';
import { describe, expect, it, vi } from 'vitest';
import { probeOf } from '../../../../src/runtime/probe';
import { drive, jumpingClock } from '../../../support/driver';
import { follow } from './support';

const MINUTE = 60_000;
const asIs = (signal) => signal;
const signal = (word) => {
  const [type, id] = word.split(':');
  return { type, id, name: id, tool: id };
};

/** A run that is told signals in words, such as `tool:grep`; a number waits. */
function script(words, options?) {
  const followed = follow(asIs, options);
  const play = (more) => {
    for (const word of more.split(' ')) {
      if (Number(word)) followed.wait(Number(word));
      else if (word === 'end') followed.run.end();
      else followed.run.push(signal(word));
    }
    return followed.base();
  };
  play(words);
  return { ...followed, play };
}

describe('pace', () => {
  it('shows a work status for 400 ms, then the latest one', () => {
    const { play, story } = script('start text tool:grep');
    expect(play('399')).toBe('thinking');
    expect(play('1')).toBe('searching');
    expect(play('toolEnd:grep finish 399')).toBe('searching');
    expect(story()).toBe('thinking searching celebrate idle');
  });

  it('shows waiting and alerting at once, and leaves waiting at once', () => {
    const { play, run, base } = script('start');
    expect(play('ask:a')).toBe('waiting');
    run.answer(true);
    expect(base()).toBe('thinking');
    expect(play('fail')).toBe('alerting');
  });

  it('alerts for 6 s, whatever the failed stream still sends', () => {
    const { play, story } = script('start fail 3000 text fail finish cancel end');
    expect(play('2999')).toBe('alerting');
    expect(play('1')).toBe('idle');
    expect(story()).toBe('thinking alerting idle');
  });

  it('ends an alert on a retry or a cancel', () => {
    expect(script('start fail').play('start')).toBe('thinking');
    const { run, base } = script('start fail');
    run.cancel();
    expect(base()).toBe('idle');
  });
});

describe('endings', () => {
  it.each([
    ['start 400 text finish finish end end', 'thinking composing celebrate idle'],
    ['start finish start 400 text finish', 'thinking composing celebrate idle'],
    ['start cancel text tool:a ask:a fail finish end', 'thinking idle'],
    ['start cancel 400 text start 400 finish', 'thinking idle thinking celebrate idle'],
    ['start 400 tool:a end', 'thinking working alerting idle'],
    ['end', 'alerting idle'],
    ['start fail end 1000 text finish', 'thinking alerting composing celebrate idle'],
    ['text finish', 'composing celebrate idle'],
    ['start ask:a end', 'thinking waiting'],
    ['start tool:a finish end', 'thinking working'],
    ['start tool:a finish end 400 start 400 finish', 'thinking working thinking celebrate idle'],
    ['start tool:a ask:a finish end start toolEnd:a 400 finish', 'thinking waiting thinking celebrate idle'],
    [
      'start tool:a ask:a finish end start 900 text finish',
      'thinking waiting thinking working composing celebrate idle',
    ],
  ])('%s', (words, story) => expect(script(words).story()).toBe(story));

  it('does not celebrate while something else is busy, and leaves other sources alone', () => {
    const { pet, play, story } = script('start');
    const other = followAgent(pet, asIs);
    other.push(signal('tool:grep'));
    expect(play('finish 400')).toBe('searching');
    other.push(signal('toolEnd:grep'));
    other.push(signal('finish'));
    expect(story()).toBe('thinking searching thinking celebrate idle');
  });

  it('takes an abort error for a cancel', () => {
    const { run, story } = script('start');
    run.fail(AbortSignal.abort().reason);
    expect(story()).toBe('thinking idle');
  });
});

describe('silence', () => {
  it('clears a run 10 minutes after its last event, and still celebrates a late finish', () => {
    const { play, story } = script(`start text ${9 * MINUTE} text`);
    expect(play(`${10 * MINUTE - 1}`)).toBe('composing');
    expect(play('1')).toBe('idle');
    expect(play('text')).toBe('composing');
    play(`${11 * MINUTE} finish`);
    expect(story()).toBe('thinking composing idle composing celebrate idle');
  });

  it.each(['ask:a finish end', 'tool:ask_user'])('waits for days at %s', (words) =>
    expect(script(`start ${words}`).play(`${5000 * MINUTE}`)).toBe('waiting'),
  );

  it('rests after an hour of a tool that never ends, resumes on any news, and never alerts', { tags: 'slow' }, () => {
    const { play, run, story } = script('start tool:a');
    expect([play(`${60 * MINUTE - 1}`), play('1')]).toEqual(['working', 'idle']);
    expect(play('text')).toBe('working');
    expect(play(`${60 * MINUTE}`)).toBe('idle');
    run.push(null);
    expect(play(`${24 * 60 * MINUTE} end`)).toBe('idle');
    expect(story()).toBe('thinking working idle working idle working idle');
  });

  it('shows nothing of a silent task in the next one', () => {
    const { play, run, story } = script('start');
    run.push({ type: 'tool', id: 'x', subagent: true });
    play(`${61 * MINUTE} start 400 finish`);
    expect(story()).toBe('thinking delegating idle thinking celebrate idle');
  });
});

describe('tools', () => {
  it('works until the last parallel tool ends, whatever text comes between', () => {
    const { play } = script('start tool:grep tool:read_file');
    expect(play('400 text think 400')).toBe('reading');
    expect(play('toolEnd:read_file toolEnd:unknown 400')).toBe('searching');
    expect(play('toolEnd:grep 400')).toBe('thinking');
  });

  it('waits until the last question is answered', () => {
    const { run, base } = script('start tool:grep tool:edit ask:grep ask:edit finish end');
    run.answer(false, 'edit');
    expect(base()).toBe('waiting');
    run.answer(true, 'grep');
    expect(base()).toBe('searching');
  });

  it.each(
    Object.entries({
      webSearch: 'searching',
      mcp__files__read_file: 'reading',
      readSearchResult: 'reading',
      str_replace_based_edit_tool: 'writing',
      Write: 'writing',
      spreadsheet: 'working',
      get_weather: 'working',
      list_files: 'reading',
      open_file: 'reading',
      query_database: 'searching',
      mcp__post__read: 'reading',
      delete_list: 'working',
      reorder_list_items: 'working',
      list_push: 'working',
      open_pull_request: 'working',
      mark_as_read: 'working',
      run_query: 'working',
      findAndReplace: 'working',
      ask_user: 'waiting',
      AskUserQuestion: 'waiting',
      request_user_input: 'waiting',
      mcp__wiki__ask_question: 'working',
      constructor: 'working',
      ['__proto__']: 'working',
    }),
  )('shows %s as %s', (name, status) => expect(script(`tool:${name}`).base()).toBe(status));

  it('takes a table or a function in place of the guess', () => {
    expect(script('tool:grep', { tools: { grep: 'radar' } }).base()).toBe('radar');
    expect(script('tool:edit', { tools: { grep: 'radar' } }).base()).toBe('writing');
    expect(script('tool:edit', { tools: () => 'working' }).base()).toBe('working');
  });

  it('takes a variant in the table, and shows what it extends if the pet refuses it', () => {
    const deploying = definePose({ name: 'deploying', extends: 'sending' });
    const { driver, play } = script('tool:ship', {
      tools: { ship: deploying, bad: { ...deploying, extends: 'radar', mouth: 'odd' } },
    });
    expect(driver.state).toMatchObject({ base: 'sending', variant: 'deploying' });
    expect(play('tool:bad 400')).toBe('radar');
    expect(driver.errors).toHaveLength(1);
    expect(() => script('start', { tools: { a: { name: 'a', extends: 'happy' } } })).toThrow('options.tools.a.extends');
  });

  it('waits for a tool that asks the user, at once and above later tools, until it is answered', () => {
    const { play, run, base } = script('start');
    expect(play('tool:ask_user')).toBe('waiting');
    expect(play('tool:grep finish end 5000')).toBe('waiting');
    run.answer(true, 'ask_user');
    expect(base()).toBe('searching');
  });

  it.each(['start tool:edit finish end', 'start tool:edit', 'start finish end 5000', '1'])(
    'rests within seconds of a denial that no stream follows: %s',
    (words) => {
      const { run, play } = script(words);
      run.ask();
      run.answer(false);
      expect([play('2999'), play('1')]).toEqual(['thinking', 'idle']);
      expect(play('text')).toBe('composing');
    },
  );

  it('shows a companion for each subagent, up to three, and celebrates after the last', () => {
    const { run, pet, play, story } = script('start');
    const setStatus = vi.spyOn(pet, 'setStatus');
    const pushAll = (signal) => [...'abcd'].map((id) => play('400') && run.push({ id, ...signal }));
    pushAll({ type: 'tool', subagent: true });
    play('toolEnd finish end');
    pushAll({ type: 'toolEnd' });
    expect(story()).toBe('thinking delegating celebrate idle');
    expect(setStatus.mock.calls.map(([pose]) => pose.companions)).toEqual([1, 2, 3, 2, 1, undefined]);
  });

  it('reports a mapping that fails, and works on', () => {
    const { base, driver } = script('tool:edit', { tools: () => 'happy' });
    expect(base()).toBe('working');
    expect(driver.errors[0].message).toMatch(/^statepet: the result of options.tools must be one of/);
  });
});

describe('wrap', () => {
  const events = ['start', 'text', 'finish'].map(signal);
  async function* generate(list, error?) {
    yield* list;
    if (error) throw error;
  }

  describe.each([
    ['an async iterable', generate],
    ['a ReadableStream', (...args) => ReadableStream.from(generate(...args))],
    ['a promise', async (...args) => generate(...args)],
  ])('%s', (_, streamOf) => {
    it('passes on the very same events', async () => {
      const { run, read, story } = follow(asIs);
      const passed = await read(run.wrap(streamOf(events)));
      expect(passed.map((event) => events.indexOf(event))).toEqual([0, 1, 2]);
      expect(story()).toBe('thinking composing celebrate idle');
    });

    it('passes on the error, and alerts', async () => {
      const { run, read, story } = follow(asIs);
      const error = new Error('lost');
      await expect(read(run.wrap(streamOf([], error)))).rejects.toBe(error);
      expect(story()).toBe('thinking alerting idle');
    });

    it.each([
      ['text', 'text', 'thinking idle'],
      ['finish', 'text finish', 'thinking celebrate idle'],
      ['finish', 'tool:a finish', 'thinking working'],
      ['ask', 'ask:a finish', 'thinking waiting'],
      ['fail', 'fail', 'thinking alerting idle'],
    ])('can be left at the %s of "%s"', async (last, words, expected) => {
      const { run, story } = follow(asIs);
      for await (const { type } of await run.wrap(streamOf(words.split(' ').map(signal)))) if (type === last) break;
      expect(story()).toBe(expected);
    });

    it('does not hear a stream that was cancelled or replaced', async () => {
      const { run, read, story } = follow(asIs);
      const cancelled = run.wrap(streamOf(events));
      run.cancel();
      expect(await read(cancelled)).toHaveLength(3);
      const replaced = run.wrap(streamOf([], new Error('late')));
      run.start();
      await expect(read(replaced)).rejects.toThrow('late');
      expect(story()).toBe('thinking idle thinking');
    });
  });

  it("keeps a generator's own methods, and follows a frozen iterable", async () => {
    const { run, read, story } = follow(asIs);
    const query = run.wrap(Object.assign(generate(events), { interrupt: () => 'interrupted' }));
    expect([query.interrupt(), await query.next()]).toEqual(['interrupted', { done: false, value: events[0] }]);
    await query.return();
    await read(run.wrap(Object.freeze({ [Symbol.asyncIterator]: () => generate(events) })));
    expect(story()).toBe('thinking composing celebrate idle');
  });

  it.each([
    [new Uint8Array(3), /the first was raw bytes\. Follow the parsed events/],
    ['data: secret', /the first was a string\. Follow the parsed events/],
    [
      { object: 'chat.completion.chunk', text: 'secret' },
      /object "chat.completion.chunk" and the keys "object", "text"\. Give .*chatCompletions/,
    ],
  ])('rests, and says why once, when no event means anything: %j', async (event, message) => {
    const { run, read, story, driver } = follow(aiSdk);
    await read(run.wrap(generate([event, {}, {}])));
    run.end();
    expect(story()).toBe('thinking idle');
    expect(driver.errors.map(String)).toEqual([expect.stringMatching(message)]);
    expect(String(driver.errors)).not.toContain('secret');
  });

  it('reads nothing ahead, and passes a cancel to a silent source', async () => {
    const { run, story } = follow(asIs);
    const calls = [];
    const source = { pull: () => void calls.push('pull'), cancel: (reason) => void calls.push(reason) };
    const reader = run.wrap(new ReadableStream(source, { highWaterMark: 0 })).getReader();
    await new Promise(setImmediate);
    expect(calls).toEqual([]);
    const pending = reader.read();
    await new Promise(setImmediate);
    await reader.cancel('enough');
    expect(await pending).toMatchObject({ done: true });
    expect(calls).toEqual(['pull', 'enough']);
    expect(story()).toBe('thinking idle');
  });
});

describe('safety', () => {
  it("reports the faults of an app's own protocol", () => {
    const { run, driver } = follow((event) => ({ type: event.kind }));
    run.push(null);
    run.push({ kind: 'speak' });
    expect(driver.errors.map(String)).toEqual([
      expect.stringContaining('TypeError'),
      expect.stringContaining('signal.type must be one of start, think'),
    ]);
  });

  it('refuses bad arguments by name', () => {
    const { pet, run, base } = follow(asIs);
    expect(() => followAgent({}, aiSdk)).toThrow('pet must be');
    expect(() => followAgent(pet, 'aiSdk')).toThrow('protocol must be');
    expect(() => followAgent(pet, aiSdk, { source: 1 })).toThrow('options.source');
    expect(() => followAgent(pet, aiSdk, { tools: { a: 'idle' } })).toThrow('options.tools.a');
    expect(() => followAgent(pet, aiSdk, { alertMs: NaN })).toThrow('options.alertMs');
    expect(() => followAgent(pet, aiSdk, { celebrate: 0 })).toThrow('options.celebrate');
    expect(() => followAgent(pet, aiSdk, { label: 1 })).toThrow('options.label');
    expect(() => run.wrap([])).toThrow('stream must be');
    expect(() => run.answer('yes')).toThrow('approved must be');
    expect(base()).toBe('idle');
  });

  it('tells nobody of a token that changes nothing', () => {
    const inspected = [];
    const driver = drive({ inspect: (event) => inspected.push(event) });
    const run = followAgent(driver.pet, aiSdk, { source: 'chat' });
    run.push({ type: 'text-delta' });
    expect(inspected.findLast(({ actorRef }) => actorRef.id === 'chat').snapshot.value).toEqual({
      active: 'composing',
    });
    const before = [inspected.length, driver.trace.length];
    for (let i = 0; i < 1000; i++) run.push({ type: 'text-delta' });
    expect([inspected.length, driver.trace.length]).toEqual(before);
  });

  it('is on show for inspectors while it is active, and then lets go', () => {
    const { pet, play } = script('start');
    const shown = () => [...probeOf(pet).shownActors.actors.values()];
    expect(shown()).toEqual(['agent:1']);
    play('finish 400');
    expect(shown()).toEqual([]);
  });

  it('can be cancelled from a listener', () => {
    const { pet, run, story } = follow(asIs);
    pet.subscribe(({ base }) => base === 'waiting' && run.cancel());
    run.ask();
    expect(story()).toBe('waiting idle');
  });

  it('leaves no timer once the pet is disposed of', () => {
    const clock = jumpingClock();
    const pet = createPet({ clock });
    const run = followAgent(pet, asIs);
    run.start();
    pet.dispose();
    run.fail();
    expect(clock.timers.size).toBe(0);
  });

  it('never flickers, and always comes to rest after a cancel', { tags: 'slow' }, () => {
    const words = 'start think text tool:grep tool:a toolEnd:grep toolEnd:a ask:a finish cancel fail end 50 399 7000';
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words.split(' ')), { minLength: 1, maxLength: 30 }), (steps) => {
        const { run, play, driver } = script(steps.join(' '));
        run.cancel();
        expect(play('text 400')).toBe('idle');
        const changes = driver.trace.filter(({ base }, i, all) => base !== all[i - 1]?.base);
        changes.slice(1).forEach((next, i) => {
          const exempt = /waiting|alerting/.test(changes[i].base + next.base) || changes[i].base === 'idle';
          if (!exempt) expect(next.time - changes[i].time).toBeGreaterThanOrEqual(400);
        });
        expect(driver.errors).toEqual([]);
      }),
      { seed: 8, numRuns: 100 },
    );
  });
});

it.each(['approval', 'call'])("ends a stream's own question when the app answers with the id of the %s", (id) => {
  const { run, base } = follow(aiSdk);
  run.push({ type: 'tool-input-available', toolCallId: 'call', toolName: 'deploy', input: {} });
  run.push({ type: 'tool-approval-request', approvalId: 'approval', toolCallId: 'call' });
  expect(base()).toBe('waiting');
  run.answer(true, id);
  expect(base()).toBe('working');
});
