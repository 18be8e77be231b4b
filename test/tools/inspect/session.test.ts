import fc from 'fast-check';
import { followAgent } from 'statepet/agents';
import { mountInspector } from 'statepet/inspect';
import { describe, expect, it } from 'vitest';
import { probeOf } from '../../../src/runtime/probe';
import { chartsAt, lightsOf } from '../../../src/tools/inspect/panel/lights';
import { createSession } from '../../../src/tools/inspect/session';
import { toTest } from '../../../src/tools/inspect/to-test';
import { anyScript } from '../../support/actions';
import { drive } from '../../support/driver';
import { witness } from '../testing/replay/support';
import { runVitest } from './support';

function inspect(options) {
  const driver = drive(options);
  const session = createSession(probeOf(driver.pet), 600_000);
  const why = () => session.view().probe.explain();
  const refusal = () => session.view().journal.entries.findLast(({ kind }) => kind === 'refusal')?.detail;
  return Object.assign(driver, { session, why, refusal });
}

describe('why', () => {
  it('names the rule that chose the pose, those that it outranked, and each source', () => {
    const { pet, why, press, move } = inspect();
    pet.setMood('shy');
    pet.setStatus('alerting', { source: 'a' });
    pet.setStatus('progress', { source: 'b', progress: 0.3 });
    press(0, 4);
    move(0, -50, 4);
    expect(why().rules.map(({ rule, pose }) => `${rule} ${pose}`)).toEqual([
      'body held',
      'busy alerting',
      'mood shy',
      'idle idle',
    ]);
    expect(why().rules[1].reason).toBe('source “a” is alerting');
    expect(why().sources).toEqual([
      { source: 'a', status: 'alerting', progress: null, leads: true },
      { source: 'b', status: 'progress', progress: 0.3, leads: false },
    ]);
    expect(why().gesture).toMatch(/^Pointer 4, dragging/);
  });

  it.each([
    ['it is busy: source “default” is reading', ({ pet }) => pet.setStatus('reading'), 'happy'],
    ['it is not grounded: the body is away', ({ pet }) => pet.setAway(true), 'happy'],
    ['it is dizzy', ({ key }) => Array.from({ length: 9 }, (_, i) => key(i % 2 ? 'ArrowLeft' : 'ArrowRight')), 'happy'],
    ['chatter is for idle only, and the base is typing', ({ pet }) => pet.setStatus('typing'), 'chatter'],
  ])('says of a refused reaction: %s', async (reason, prepare, emotion) => {
    const driver = inspect();
    prepare(driver);
    expect(await driver.pet.react(emotion)).toBe('refused');
    expect(driver.refusal()).toBe(reason);
  });

  it('explains a tap that only squashed, and no reaction that played', () => {
    const { pet, tap, refusal } = inspect();
    pet.react('happy');
    tap();
    expect(refusal()).toBeUndefined();
    pet.setStatus('working');
    tap();
    expect(refusal()).toMatch(/^it is busy/);
  });

  it('says which completion each phase waits for, and which timers are pending', () => {
    const { pet, why, wait, fling } = inspect();
    pet.setStatus('waiting');
    wait(500);
    expect(why().waits).toEqual([{ pose: 'clapping', event: 'clip.done', run: 1, from: 'the engine', left: 1500 }]);
    expect(why().timers).toContainEqual(expect.objectContaining({ name: 'activityWatchdog', left: 4500 }));
    pet.setStatus('idle');
    pet.attach({ draw() {}, play: () => new Promise(() => {}) });
    pet.react('sad');
    expect(why().waits).toMatchObject([{ pose: 'sad', from: 'a renderer', left: null }]);
    fling(300, -300);
    expect(why().waits).toMatchObject([{ pose: 'airborne', from: 'the physics' }]);
  });
});

describe('time travel', () => {
  it('shows the state of any moment, in whatever order they are visited', () => {
    fc.assert(
      fc.property(anyScript, fc.array(fc.nat(1000), { minLength: 12 }), (script, places) => {
        const { pet, wait, session } = inspect();
        const seen = witness(pet);
        for (const [pause, [method, ...args]] of script) {
          wait(pause * 2);
          pet[method](...args);
        }
        for (const place of places) {
          const time = (session.view().end * place) / 1000;
          session.seek(time);
          const { state } = seen.findLast((entry) => entry.time <= time);
          expect(session.view().probe.state).toEqual(state);
          expect(session.view().moment.frame).toMatchObject({ time, pose: state.pose });
        }
      }),
      { seed: 2, numRuns: 20 },
    );
  });

  it('pauses the view and not the pet, and steps from event to event', () => {
    const { pet, wait, session } = inspect();
    wait(100);
    pet.setStatus('waiting');
    wait(50);
    pet.input({ type: 'gaze', x: 790, y: 0 });
    wait(3000);
    session.pause();
    pet.setStatus('idle');
    wait(100);
    expect([session.view().probe.state.pose, pet.getState().pose]).toEqual(['waiting', 'idle']);
    const visits = [-1, -1, -1, -1, 1, 1, 1].map((direction) => {
      session.step(direction);
      return `${session.view().time} ${session.view().probe.state.pose}`;
    });
    expect(visits).toEqual([
      '2100 waiting',
      '100 clapping',
      '0 idle',
      '0 idle',
      '100 clapping',
      '2100 waiting',
      '3150 waiting',
    ]);
  });

  it('falls behind in slow motion, and is live again at the end of the tape at full speed', () => {
    const { wait, session } = inspect();
    wait(1000);
    session.setSpeed(0.25);
    for (let i = 0; i < 50; i++) {
      wait(16);
      session.tick(16);
    }
    expect(session.view()).toMatchObject({ time: 1200, playing: true });
    session.setSpeed(1);
    session.tick(5000);
    expect(session.view()).toMatchObject({ time: 1800, moment: null });
  });

  it('loads what it saved, and keeps that when the next file is bad', async () => {
    const first = inspect();
    first.pet.setStatus('reading');
    first.pet.react('happy');
    first.wait(9000);
    const { session, refusal } = inspect();
    expect(await session.load('a.json', Buffer.from(JSON.stringify(first.session.recording())))).toBe(true);
    await expect(session.load('b.json', Buffer.from('{'))).rejects.toThrow('not JSON');
    session.play();
    session.tick(60_000);
    expect(session.view()).toMatchObject({ file: 'a.json', time: 9000, playing: false });
    expect(refusal()).toMatch(/reading/);
    expect(session.recording()).toEqual(first.session.recording());
  });

  it("lights an agent's chart as it was", () => {
    const { pet, wait, session } = inspect();
    wait(100);
    const run = followAgent(pet, (signal) => signal, { source: 'bot' });
    run.push({ type: 'think' });
    wait(1000);
    run.push({ type: 'text' });
    wait(1000);
    const litAt = (time) => {
      session.seek(time);
      const chart = chartsAt(session.view()).find(({ name }) => name === 'bot');
      return chart && [...lightsOf(chart, session.view()).active].at(-1);
    };
    expect([50, 500, 1500].map(litAt)).toEqual([undefined, 'active.thinking', 'active.composing']);
  });

  it('copies a test that passes as pasted', () => {
    const { pet, wait, fling, session } = inspect();
    pet.setStatus('working', { source: "`odd` 'name'\n\\" });
    wait(10.5);
    fling(900, -400);
    wait(5000);
    expect(runVitest([toTest(session.recording())])).toMatchObject({ success: true, numPassedTests: 1 });
    expect(toTest(session.recording())).toContain('"pose":"airborne"');
  });
});

it('names a bad argument to mountInspector', () => {
  const { pet } = drive();
  expect(() => mountInspector(null)).toThrow('statepet: pet must be a pet from createPet');
  expect(() => mountInspector(pet, { dock: 'top' })).toThrow('options.dock must be one of right, left, bottom, full');
  expect(() => mountInspector(pet, { element: '#app' })).toThrow('options.element must be a DOM element');
  expect(() => mountInspector(pet)).toThrow('mountInspector needs a page');
});
