import { createPet, EMOTIONS, STATUSES } from 'statepet';
import { describe, expect, it } from 'vitest';
import { drive } from '../support/driver';

describe('statuses', () => {
  it('starts idle and grounded', () => {
    expect(drive().state).toEqual({
      pose: 'idle',
      base: 'idle',
      body: 'grounded',
      gesture: 'idle',
      mood: null,
      motion: 'idle',
      facing: 'right',
      progress: null,
    });
  });

  it.each(STATUSES.filter((status) => status !== 'idle' && status !== 'typing'))('holds %s for an hour', (status) => {
    const d = drive();
    d.pet.setStatus(status);
    d.pet.input({ type: 'visibility', visible: false });
    d.wait(3_600_000);
    expect(d.state).toMatchObject({ pose: status, base: status });
  });

  it('ranks waiting, alerting, the latest work, then typing', () => {
    const d = drive();
    const order = ['waiting', 'alerting', 'thinking', 'reading', 'typing'];
    for (const status of order) d.pet.setStatus(status, { source: status });
    const bases = ['waiting', 'alerting', 'reading', 'thinking', 'typing'].map((source) => {
      const { base } = d.state;
      d.pet.setStatus('idle', { source });
      return base;
    });
    expect([...bases, d.state.base]).toEqual(['waiting', 'alerting', 'reading', 'thinking', 'typing', 'idle']);
  });

  it('does not flicker between two sources that repeat themselves', () => {
    const d = drive();
    for (let i = 0; i < 3; i++) {
      d.pet.setStatus('thinking', { source: 'a' });
      d.pet.setStatus('working', { source: 'b' });
    }
    expect(d.poses).toEqual(['idle', 'thinking', 'working']);
  });

  it("shows the winning source's progress", () => {
    const d = drive();
    d.pet.setStatus('progress', { source: '__proto__', progress: 0.25 });
    d.pet.setStatus('progress', { source: '__proto__', progress: 0.5 });
    expect([d.state.progress, d.pet.getFrame().progress]).toEqual([0.5, 0.5]);
    d.pet.setStatus('alerting');
    expect(d.state.progress).toBeNull();
    d.pet.setStatus('idle');
    expect(d.state.progress).toBe(0.5);
  });

  it('claps for 2 s when it starts to wait, and only then', () => {
    const d = drive();
    d.pet.setStatus('waiting');
    expect(d.state).toMatchObject({ pose: 'clapping', base: 'waiting' });
    d.wait(1000);
    d.pet.setStatus('waiting');
    expect(d.until('waiting')).toBe(1000);
    d.pet.setStatus('waiting', { source: 'other' });
    expect(d.pose).toBe('waiting');
    d.pet.setStatus('idle', { source: 'other' });
    d.pet.setStatus('working');
    d.pet.setStatus('waiting');
    d.pet.setStatus('working');
    expect(d.poses).toEqual(['idle', 'clapping', 'waiting', 'working', 'clapping', 'working']);
  });
});

describe('moods and reactions', () => {
  it('shows a mood only when nothing else claims the picture', () => {
    const d = drive();
    d.pet.setMood('sad');
    d.pet.setStatus('typing');
    d.pet.setStatus('idle');
    d.pet.react('proud');
    d.until('sleeping');
    d.tap();
    d.wait(880);
    d.pet.setMood(null);
    expect(d.poses).toEqual([
      'idle',
      'sad',
      'typing',
      'sad',
      'proud',
      'sad',
      'drowsy',
      'sleeping',
      'waking',
      'sad',
      'idle',
    ]);
  });

  it.each(EMOTIONS)('plays %s for its length and completes', async (emotion) => {
    const d = drive();
    const result = d.pet.react(emotion);
    const { pose, duration } = d.pet.getFrame();
    expect(pose).toBe(emotion);
    expect(d.until('idle')).toBe(duration);
    expect(await result).toBe('completed');
  });

  it('refuses a reaction while busy or off the ground', async () => {
    const d = drive();
    d.pet.setStatus('working');
    expect(await d.pet.react('happy')).toBe('refused');
    d.pet.setStatus('idle');
    d.key('ArrowLeft', true);
    expect(await d.pet.react('happy')).toBe('refused');
    expect(d.poses).not.toContain('happy');
  });

  it.each([
    ['work', (d) => d.pet.setStatus('working'), 'working'],
    ['a hop', (d) => d.key('ArrowLeft'), 'hopping'],
    ['leaving', (d) => d.pet.setAway(true), 'away'],
    ['another reaction', (d) => d.pet.react('sad'), 'sad'],
  ])('is interrupted by %s', async (_, act, pose) => {
    const d = drive();
    const result = d.pet.react('happy');
    act(d);
    expect([await result, d.pose]).toEqual(['interrupted', pose]);
  });

  it('plays a repeated reaction from its start', async () => {
    const d = drive();
    d.pet.react('love');
    d.wait(2000);
    const second = d.pet.react('love');
    expect(d.pet.getFrame().poseTime).toBe(0);
    expect(d.until('idle')).toBe(2940);
    expect(await second).toBe('completed');
  });

  it('chatters only while idle', async () => {
    const d = drive();
    const result = d.pet.react('chatter');
    d.pet.setStatus('typing');
    expect([await result, await d.pet.react('chatter'), d.pose]).toEqual(['interrupted', 'refused', 'typing']);
    d.pet.react('happy');
    expect(d.pose).toBe('happy');
  });
});

describe('sleep', () => {
  it('is drowsy for the last quarter of 20 s', () => {
    const d = drive();
    d.wait(20_000);
    expect([d.timeOf('drowsy'), d.timeOf('sleeping'), d.state.base]).toEqual([15_000, 20_000, 'sleeping']);
  });

  it.each([
    ['a status call', (d) => d.pet.setStatus('typing')],
    ['an idle status', (d) => d.pet.setStatus('idle')],
    ['a tap', (d) => d.tap()],
    ['Enter', (d) => d.key('Enter')],
  ])('counts again after %s', (_, act) => {
    for (const before of [10_000, 19_000]) {
      const d = drive();
      d.wait(before);
      act(d);
      expect(d.until('sleeping')).toBe(20_000);
    }
  });

  it('does not count again for a passing pointer or an unchanged setting', () => {
    const d = drive({ sleepAfterMs: 4000 });
    d.wait(2000);
    d.pet.input({ type: 'gaze', x: 0, y: 0 });
    d.pet.configure({ sleepAfterMs: 4000 });
    expect(d.until('sleeping')).toBe(2000);
  });

  it.each([
    ['busy', (d) => d.pet.setStatus('loading')],
    ['pressed', (d) => d.press()],
    ['dancing', (d) => d.pet.setMotion('autodance')],
    ['told not to', (d) => d.pet.configure({ sleepAfterMs: Infinity })],
  ])('never sleeps while %s', (_, act) => {
    const d = drive();
    act(d);
    d.wait(100_000);
    expect(d.poses).not.toContain('drowsy');
  });

  it.each([
    ['thinking', ['waking', 'thinking']],
    ['typing', ['waking', 'typing']],
    ['alerting', ['alerting']],
    ['waiting', ['clapping', 'waiting']],
    ['idle', []],
  ])('answers %s with %j', (status, poses) => {
    const d = drive();
    d.wait(20_000);
    d.pet.setStatus(status);
    d.wait(3000);
    expect(d.poses.slice(3)).toEqual(poses);
  });

  it('cuts waking short for an alert', () => {
    const d = drive();
    d.wait(20_000);
    d.pet.setStatus('working');
    expect(d.state).toMatchObject({ pose: 'waking', base: 'working' });
    d.pet.setStatus('alerting');
    expect([d.pose, d.events]).toEqual(['alerting', ['slept', 'woke']]);
  });
});

describe('bad arguments', () => {
  it.each([
    [(pet) => pet.setStatus('thinkng'), /status must be one of idle, typing.*got "thinkng"/],
    [(pet) => pet.setStatus('progress', { progress: 40 }), /options.progress must be a number from 0 to 1; got 40/],
    [(pet) => pet.setStatus('progress', { progress: Number.NaN }), /options.progress .* got NaN/],
    [(pet) => pet.setStatus('working', { source: 3 }), /options.source must be a string/],
    [(pet) => pet.setStatus('\u009b2J'), /got "\ufffd2J"/],
    [(pet) => pet.setMood('working'), /mood must be one of happy/],
    [(pet) => pet.react('constructor'), /emotion must be one of/],
    [(pet) => pet.setMotion('dance'), /mode must be one of off, idle, autodance/],
    [(pet) => pet.setAway('yes'), /away must be one of true, false/],
    [
      (pet) => pet.configure({ expression: 'wink', sleepAfterMs: -1 }),
      /sleepAfterMs must be a finite number of at least 0/,
    ],
    [(pet) => pet.configure({ expression: 'blink' }), /expression must be one of .*dot/],
    [(pet) => pet.configure({ character: 'cat' }), /character must be a character/],
    [(pet) => pet.configure({ face: 'line' }), /face must be a face/],
    [(pet) => pet.input({ type: 'click' }), /input.type must be one of pointerdown/],
    [(pet) => pet.input({ type: 'pointerdown', id: 1, x: Infinity, y: 0 }), /input.x must be a finite number/],
    [(pet) => pet.input({ type: 'gaze', x: 1 }), /input.y must be a finite number/],
    [(pet) => pet.input({ type: 'stage', bounds: { x: 0, y: 0, width: 5 } }), /input.bounds.height must be/],
    [(pet) => pet.attach({}), /renderer must be an object with a draw/],
    [(pet) => pet.subscribe(), /listener must be a function or an observer/],
    [() => createPet({ seed: Number.NaN }), /options.seed must be a finite number/],
    [() => createPet({ clock: {} }), /options.clock must be an object with now/],
  ])('%# throws at the call and changes nothing', (call, message) => {
    const d = drive();
    const frame = d.pet.getFrame();
    expect(() => call(d.pet)).toThrow(message);
    expect([d.pet.getFrame(), d.trace.length]).toEqual([frame, 1]);
  });
});
