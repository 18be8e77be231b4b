import { definePose, VARIANTS } from 'statepet';
import { describe, expect, it } from 'vitest';
import { portOf } from '../../src/runtime/probe';
import { drive } from '../support/driver';

const deploying = definePose({ name: 'deploying', extends: 'working', label: 'Deploying', eyes: 'star' });
const thumbsUp = definePose({ name: 'thumbsUp', extends: 'happy', duration: 7000 });

describe('a variant', () => {
  it('shows as the pose that it extends, by name, and is left out when there is none', () => {
    const d = drive();
    d.pet.setStatus(deploying);
    expect(d.state).toMatchObject({ pose: 'working', base: 'working', variant: 'deploying' });
    expect(d.pet.getFrame()).toMatchObject({ variant: 'deploying', face: { eye: 'star' } });
    d.pet.setStatus('working');
    expect(d.state).not.toHaveProperty('variant');
    expect(d.pet.getFrame()).not.toHaveProperty('variant');
    expect(d.trace.map(({ variant }) => variant)).toEqual([undefined, 'deploying', undefined]);
  });

  it('sets the length of its reaction, past the watchdog of the pose that it extends', async () => {
    const d = drive();
    const result = d.pet.react(thumbsUp);
    expect(d.state).toMatchObject({ pose: 'happy', variant: 'thumbsUp' });
    expect(d.until('idle')).toBe(7000);
    expect(await result).toBe('completed');
    d.tap();
    expect(d.state).not.toHaveProperty('variant');
  });

  it('is held as a mood under other poses', () => {
    const d = drive();
    d.pet.setMood(thumbsUp);
    d.pet.setStatus('thinking');
    expect(d.state).not.toHaveProperty('variant');
    d.pet.setStatus('idle');
    expect(d.state).toMatchObject({ pose: 'happy', mood: 'happy', variant: 'thumbsUp' });
  });

  it('does not begin again when an equal one is written anew', () => {
    const d = drive();
    d.pet.setStatus({ ...deploying });
    d.wait(500);
    d.pet.setStatus({ ...deploying });
    expect(d.pet.getFrame().poseTime).toBe(500);
  });

  it('is refused, with the reason, when it extends the wrong kind of pose or is malformed', () => {
    const { pet } = drive();
    expect(() => pet.setStatus(thumbsUp)).toThrow(/status "thumbsUp" extends must be one of idle, .*got "happy"/);
    expect(() => pet.react(deploying)).toThrow(/emotion "deploying" extends must be one of happy, .*got "working"/);
    expect(() => pet.setMood({ name: 'a', extends: 'sad', mouth: 'beak' })).toThrow(/mood\.mouth/);
  });

  it('of idle is held, ranks lowest, is not busy, and keeps a hidden pet awake', async () => {
    const d = drive();
    d.pet.input({ type: 'visibility', visible: false });
    d.pet.setStatus('typing', { source: 'user' });
    d.pet.setStatus(VARIANTS.done, { source: 'agent' });
    expect(d.pose).toBe('typing');
    d.pet.setStatus('idle', { source: 'user' });
    d.wait(600_000);
    expect(d.state).toMatchObject({ pose: 'idle', base: 'idle', variant: 'done' });
    d.pet.input({ type: 'visibility', visible: true });
    const result = d.pet.react('chatter');
    expect(d.until('sleeping')).toBe(20_000);
    expect(await result).toBe('completed');
  });
});

describe('the sources', () => {
  it('are listed by priority, with a label from the call or else from the variant', () => {
    const { pet } = drive();
    pet.setStatus('typing', { source: 'user' });
    pet.setStatus('waiting', { source: 'ask', label: 'Planner' });
    pet.setStatus('progress', { source: 'upload', progress: 0.5 });
    pet.setStatus(deploying, { source: 'ci' });
    expect(pet.getSources()).toStrictEqual([
      { source: 'ask', status: 'waiting', label: 'Planner', progress: null },
      { source: 'ci', status: 'working', variant: 'deploying', label: 'Deploying', progress: null },
      { source: 'upload', status: 'progress', progress: 0.5 },
      { source: 'user', status: 'typing', progress: null },
    ]);
    expect(() => pet.setStatus('working', { label: 7 })).toThrow('options.label must be a string');
  });

  it('keep their identity, and stay unannounced, until one changes', () => {
    const { pet } = drive();
    const heard = [];
    pet.onSources((list) => heard.push(list.map(({ source }) => source).join()));
    pet.setStatus('waiting', { source: 'a' });
    const list = pet.getSources();
    pet.setStatus('waiting', { source: 'a' });
    expect(pet.getSources()).toBe(list);
    pet.setStatus('working', { source: 'b' });
    pet.setStatus('idle', { source: 'a' });
    expect(heard).toEqual(['a', 'a,b', 'b']);
  });
});

describe('the port for adapters', () => {
  it('tells of visibility and settings after they change', () => {
    const { pet } = drive();
    const port = portOf(pet);
    const heard = [];
    port.onVisible((visible) => heard.push([visible, port.visible]));
    port.onSettings(({ peek }) => heard.push([peek, port.settings.peek]));
    pet.input({ type: 'visibility', visible: true });
    pet.input({ type: 'visibility', visible: false });
    pet.configure({ peek: true });
    expect(heard).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  it('has timers that end with the pet', () => {
    const d = drive();
    const { clock } = portOf(d.pet);
    const rung = [];
    for (const ms of [100, 300]) clock.setTimeout(() => rung.push(ms), ms);
    d.wait(200);
    d.pet.dispose();
    clock.setTimeout(() => rung.push('late'), 10);
    d.wait(200);
    expect(rung).toEqual([100]);
  });
});

it('stays awake for as long as a host asks', () => {
  const d = drive();
  d.pet.input({ type: 'visibility', visible: true, staysAwake: true });
  d.wait(60_000);
  expect(d.poses).toEqual(['idle']);
  d.pet.input({ type: 'visibility', visible: true });
  expect(d.until('sleeping')).toBe(20_000);
});
