import { followAgent } from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { importSource } from '../../../../scripts/import-source.mjs';
import { follow } from './support';

const asIs = (signal) => signal;
const FINISH = { type: 'finish' };

function started(options?) {
  const followed = follow(asIs, options);
  followed.run.start();
  followed.wait(5000);
  return { ...followed, see: (visible) => followed.pet.input({ type: 'visibility', visible }) };
}

describe('a failure', () => {
  it('shows for 6 s of the time in which the pet is visible', () => {
    const { run, see, wait, base } = started();
    see(false);
    run.fail();
    for (const ms of [2000, 3999]) {
      wait(3_600_000);
      see(true);
      wait(ms);
      see(false);
    }
    see(true);
    expect(base()).toBe('alerting');
    wait(1);
    expect(base()).toBe('idle');
  });

  it('shows for alertMs', () => {
    const { run, wait, base } = started({ alertMs: 1000 });
    run.fail();
    wait(999);
    expect(base()).toBe('alerting');
    wait(1);
    expect(base()).toBe('idle');
  });

  it.each([
    ['a tap', ({ driver }) => driver.tap(), 'idle'],
    ['the next request', ({ run }) => run.start(), 'thinking'],
  ])('is held for ever until %s', (_, act, after) => {
    const followed = started({ alertMs: Infinity });
    followed.run.fail();
    followed.wait(3_600_000);
    expect(followed.base()).toBe('alerting');
    act(followed);
    followed.wait(1000);
    expect(followed.base()).toBe(after);
  });

  it('gives way to a new run on its source, and never clears that run', () => {
    const { pet, run, wait, story } = started({ source: 'chat' });
    run.fail();
    wait(1000);
    followAgent(pet, asIs, { source: 'chat' }).start();
    expect(story()).toBe('thinking alerting thinking');
  });
});

describe('a finish that nobody could see', () => {
  function finishUnseen(options?) {
    const followed = started(options);
    followed.see(false);
    followed.run.push(FINISH);
    followed.wait(3_600_000);
    expect(followed.driver.state).toMatchObject({ base: 'idle', variant: 'done' });
    return followed;
  }

  it('is kept, and celebrated once', () => {
    const { see, story, pet } = finishUnseen();
    see(true);
    expect(story()).toBe('thinking done celebrate idle');
    see(false);
    see(true);
    expect(story()).toBe('thinking done celebrate idle');
    expect(pet.getSources()).toEqual([]);
  });

  it('is kept with no celebration, if the app wants none', () => {
    const { see, story } = finishUnseen({ celebrate: false });
    see(true);
    expect(story()).toBe('thinking done idle');
  });

  it.each([
    ['new work', ({ run }) => run.start(), 'thinking'],
    ['a cancel', ({ run }) => run.cancel(), 'idle'],
    ['another run on its source', ({ pet }) => followAgent(pet, asIs, { source: 'chat' }).start(), 'thinking'],
  ])('is forgotten after %s', (_, act, after) => {
    const followed = finishUnseen({ source: 'chat' });
    act(followed);
    followed.see(true);
    expect(followed.story()).toBe(`thinking done ${after}`);
  });

  it('includes one that was hidden while its last status still showed', () => {
    const { run, see, story } = started();
    run.push({ type: 'text' });
    run.push(FINISH);
    see(false);
    expect(story()).toBe('thinking composing done');
  });
});

it('labels its source, which no other copy of the library takes', async () => {
  const { pet } = started({ label: 'Tests' });
  const copy = await importSource(['statepet/agents']);
  expect(copy.followAgent).not.toBe(followAgent);
  copy.followAgent(pet, asIs, { label: 'Docs' }).ask();
  expect(pet.getSources()).toMatchObject([
    { source: 'agent:2', status: 'waiting', label: 'Docs' },
    { source: 'agent:1', status: 'thinking', label: 'Tests' },
  ]);
});
