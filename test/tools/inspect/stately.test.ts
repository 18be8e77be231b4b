import { createInspector } from '@statelyai/inspect';
import { followAgent } from 'statepet/agents';
import { connectInspector } from 'statepet/inspect';
import { describe, expect, it, vi } from 'vitest';
import { drive } from '../../support/driver';

/** Stately's own inspector, with a transport that keeps what a wire would carry. */
function stately() {
  const messages = [];
  const { inspect } = createInspector({ send: (message) => messages.push(JSON.parse(JSON.stringify(message))) });
  const actor = (name) => messages.find((message) => message.type === '@xstate.actor' && message.name === name);
  const about = (name, type) =>
    messages.filter((sent) => sent.type === type && sent.sessionId === actor(name)?.sessionId);
  return { inspect, actor, about };
}

describe.each([
  ['createPet({ inspect })', (inspect) => drive({ inspect })],
  [
    'connectInspector',
    (inspect) => {
      const driver = drive();
      driver.wait(100);
      connectInspector(driver.pet, inspect);
      return driver;
    },
  ],
])('%s', (_, start) => {
  it("gives Stately's inspector the charts, their events and their snapshots", async () => {
    const { inspect, actor, about } = stately();
    const { pet, errors } = start(inspect);
    pet.setStatus('waiting');
    await expect.poll(() => about('pet', '@xstate.snapshot').at(-1)?.snapshot.value.activity).toEqual({ busy: 'cue' });
    const { states } = JSON.parse(actor('pet').definition);
    expect(Object.keys(states).sort()).toEqual(['activity', 'body', 'gesture', 'motion', 'presence', 'reaction']);
    expect(about('pet', '@xstate.event').map(({ event }) => event)).toContainEqual(
      expect.objectContaining({ type: 'status', status: 'waiting' }),
    );
    expect(actor('eyes').definition).toContain('cycling');
    expect(errors).toEqual([]);
  });

  it("gives it an agent's chart", async () => {
    const { inspect, actor } = stately();
    followAgent(start(inspect).pet, (signal) => signal, { source: 'bot' }).push({ type: 'think' });
    await expect.poll(() => actor('bot')?.definition).toContain('thinking');
  });

  it('outlives an observer that throws', () => {
    const { pet, errors } = start(() => {
      throw new Error('lost');
    });
    pet.setStatus('reading');
    expect(pet.getState().pose).toBe('reading');
    expect(errors[0].message).toBe('lost');
  });
});

it('disconnects', () => {
  const { pet } = drive();
  const observer = vi.fn();
  connectInspector(pet, observer)();
  observer.mockClear();
  pet.setStatus('reading');
  followAgent(pet, (signal) => signal).push({ type: 'think' });
  expect(observer).not.toHaveBeenCalled();
  expect(() => connectInspector(pet, 'url')).toThrow('statepet: observer must be a function or an observer');
});
