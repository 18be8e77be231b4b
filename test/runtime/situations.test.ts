import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { createPet } from 'statepet';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { drive, jumpingClock } from '../support/driver';

afterEach(() => vi.useRealTimers());

/** A renderer that takes every clip over, and lets the test end them. */
function player() {
  const plays = [];
  const play = (clip, signal) => new Promise((resolve, reject) => plays.push({ clip, signal, resolve, reject }));
  return { plays, draw() {}, play };
}
const flush = () => new Promise((done) => setImmediate(done));

describe('with no renderer', () => {
  it('ends phases at the same times as with one', () => {
    const traces = [false, true].map((drawn) => {
      const d = drive();
      if (drawn) d.pet.attach({ draw() {} });
      d.fling(2000, -900);
      d.wait(3000);
      d.tap();
      d.wait(25_000);
      return d.trace;
    });
    expect(traces[0]).toEqual(traces[1]);
  });

  it('keeps Node alive for a clip or a flight, and for nothing else', () => {
    const contents = `
      import { createPet } from 'statepet';
      const pet = createPet();
      createPet().setStatus('searching');
      process.on('exit', () => console.log(pet.getState().pose));
      console.log(await pet.react('playful'));
      pet.onEvent(({ type }) => console.log(type));
      pet.input({ type: 'key', key: 'ArrowLeft', shift: true });`;
    const [{ text }] = buildSync({
      stdin: { contents, resolveDir: '.' },
      bundle: true,
      format: 'esm',
      write: false,
    }).outputFiles;
    const output = execFileSync(process.execPath, ['--input-type=module'], {
      input: text,
      encoding: 'utf8',
      timeout: 60_000,
    });
    expect(output).toBe('completed\nthrown\nlanded\nidle\n');
  });
});

describe('drawing', () => {
  it('draws on attaching, then at most once a frame, and stops when detached', () => {
    const d = drive();
    const times = [];
    const dispose = vi.fn();
    const detach = d.pet.attach({ draw: ({ time }) => times.push(time), dispose });
    expect(times).toEqual([0]);
    d.wait(20);
    d.fling(-900, -900);
    d.wait(500);
    expect(Math.min(...times.slice(1).map((time, i) => time - times[i]))).toBe(16);
    const count = times.length;
    detach();
    detach();
    d.wait(5000);
    expect([times.length, dispose.mock.calls.length]).toEqual([count, 1]);
  });

  it('rests between the frames of a breath', () => {
    const d = drive({ sleepAfterMs: Infinity });
    const draw = vi.fn();
    d.pet.attach({ draw });
    d.wait(60_000);
    expect(draw.mock.calls.length / 60).toBeGreaterThan(14);
    expect(draw.mock.calls.length / 60).toBeLessThan(21);
  });

  it('leaves steady loops to a renderer that takes them, and still draws changes', () => {
    const d = drive();
    const frames = [];
    d.pet.attach({ draw: (frame) => frames.push(frame), nextChange: () => Infinity });
    d.wait(9000);
    expect(frames.length).toBeLessThan(70);
    expect(Math.min(...frames.map(({ face }) => face.openness))).toBeLessThan(0.3);
    d.pet.setStatus('working');
    d.wait(16);
    expect(frames.at(-1).pose).toBe('working');
  });

  it('draws a still once under reduced motion', () => {
    const d = drive({ reducedMotion: true });
    d.pet.setStatus('searching');
    const draw = vi.fn();
    d.pet.attach({ draw });
    d.pet.input({ type: 'gaze', x: 0, y: 0 });
    d.wait(60_000);
    expect(draw).toHaveBeenCalledOnce();
  });

  it('wakes once a frame for any number of pets', () => {
    vi.useFakeTimers();
    const pets = Array.from({ length: 20 }, () => createPet({ sleepAfterMs: Infinity, expression: 'dot' }));
    for (const pet of pets) pet.attach({ draw() {} });
    vi.advanceTimersByTime(500);
    expect(vi.getTimerCount()).toBe(1);
    for (const pet of pets) pet.dispose();
    expect(vi.getTimerCount()).toBe(0);
  });

  it('detaches a renderer whose draw throws, and goes on with the rest', () => {
    const d = drive();
    const good = vi.fn();
    const bad = vi.fn(({ time }) => {
      if (time) throw new Error('no ink');
    });
    d.pet.attach({ draw: bad });
    d.pet.attach({ draw: good });
    d.wait(1000);
    expect([bad.mock.calls.length, d.errors.map(String)]).toEqual([2, ['Error: no ink']]);
    expect(good.mock.calls.length).toBeGreaterThan(10);
  });
});

describe('while hidden', () => {
  it('has no frames and no cosmetic timers, and draws once on showing', () => {
    const clock = jumpingClock();
    const d = drive({ clock });
    const draw = vi.fn();
    d.pet.setStatus('searching');
    d.pet.attach({ draw });
    d.pet.input({ type: 'visibility', visible: false });
    d.pet.setStatus('thinking');
    expect(clock.timers.size).toBe(0);
    d.wait(60_000);
    d.pet.input({ type: 'visibility', visible: true });
    d.wait(0);
    expect(draw.mock.calls.map(([{ time, pose }]) => [time, pose])).toEqual([
      [0, 'searching'],
      [60_000, 'thinking'],
    ]);
  });

  it('runs missed deadlines in order, at their own times', () => {
    const d = drive({ clock: jumpingClock() });
    d.pet.react('love');
    d.wait(86_400_000);
    expect(d.trace.map(({ time, pose }) => [time, pose]).slice(2)).toEqual([
      [2940, 'idle'],
      [15_000, 'drowsy'],
      [20_000, 'sleeping'],
    ]);
  });

  it('skips a day of peeks and keeps their rhythm', () => {
    const d = drive({ clock: jumpingClock(), peek: true });
    d.pet.setAway(true);
    d.wait(86_400_000);
    expect(d.trace.length).toBeLessThan(20);
    expect(d.trace.findLast(({ pose }) => pose === 'peeking').time).toBe(86_398_000);
  });

  it('starts the carousel and the pendulums again after a gap', () => {
    const heard = vi.fn();
    const d = drive({ clock: jumpingClock(), inspect: heard });
    d.pet.setStatus('searching');
    heard.mockClear();
    d.wait(86_400_000);
    const { face, swings } = d.pet.getFrame();
    expect(face.eye).toBe('dotLeft');
    expect(heard.mock.calls.length).toBeLessThan(20);
    for (const value of Object.values(swings)) expect(Math.abs(value)).toBeLessThan(0.3);
  });
});

describe('a renderer that plays clips', () => {
  it('ends the phase, early or late', async () => {
    const d = drive();
    const { plays, ...renderer } = player();
    d.pet.attach(renderer);
    for (const ms of [100, 4000]) {
      const result = d.pet.react('love');
      d.wait(ms);
      expect(d.pose).toBe('love');
      plays.at(-1).resolve();
      expect([await result, d.pose]).toEqual(['completed', 'idle']);
    }
    expect(plays[0].clip).toEqual({ id: 1, pose: 'love', corePose: 'happy', duration: 2940 });
  });

  it.each([
    [100, 2840],
    [4000, 0],
  ])('is finished by the engine when play rejects at %i ms', async (at, rest) => {
    const d = drive();
    const { plays, ...renderer } = player();
    d.pet.attach(renderer);
    d.pet.react('love');
    d.wait(at);
    plays[0].reject(new Error('stuck'));
    await flush();
    expect([d.until('idle'), d.errors.length]).toEqual([rest, 1]);
  });

  it('is finished by the engine when play throws, or the renderer leaves', () => {
    const d = drive();
    const detach = d.pet.attach({ draw() {}, play: () => JSON.parse('{') });
    d.pet.react('love');
    expect([d.until('idle'), d.errors.length]).toEqual([2940, 1]);
    detach();
    const { plays, ...renderer } = player();
    const leave = d.pet.attach(renderer);
    d.pet.react('love');
    leave();
    expect([plays[0].signal.aborted, d.until('idle')]).toEqual([true, 2940]);
  });

  it('is ended by the watchdog at twice its length plus 1 s', async () => {
    const d = drive();
    const { plays, ...renderer } = player();
    d.pet.attach(renderer);
    const result = d.pet.react('love');
    expect([d.until('idle'), plays[0].signal.aborted, await result]).toEqual([6880, true, 'completed']);
  });

  it('cannot end a later phase with a stale completion', async () => {
    const d = drive();
    const { plays, ...renderer } = player();
    d.pet.attach(renderer);
    d.pet.react('love');
    plays[0].resolve();
    d.pet.react('love');
    await flush();
    expect([d.pose, plays.map(({ signal }) => signal.aborted)]).toEqual(['love', [true, false]]);
  });
});

describe('listeners', () => {
  it('get the current state, then changes only, each with its own identity', () => {
    const d = drive();
    const states = [];
    const unsubscribe = d.pet.subscribe((state) => states.push(state));
    d.pet.setStatus('idle');
    d.wait(14_000);
    expect(states).toHaveLength(1);
    expect(d.state).toBe(states[0]);
    d.pet.setStatus('working');
    unsubscribe();
    d.pet.setStatus('idle');
    expect(states.map(({ pose }) => pose)).toEqual(['idle', 'working']);
  });

  it('cannot harm the pet or each other by throwing', () => {
    const fail = () => JSON.parse('{');
    const d = drive({ inspect: fail });
    d.pet.subscribe(fail);
    const poses = [];
    d.pet.subscribe(({ pose }) => poses.push(pose));
    d.pet.setStatus('working');
    expect(poses).toEqual(['idle', 'working']);
    expect(d.errors.length).toBeGreaterThan(2);
  });

  it('have their commands wait until all have heard', () => {
    const d = drive();
    const heard = [];
    d.pet.subscribe(({ pose }) => {
      if (pose === 'thinking') d.pet.setStatus('working');
      heard.push(`first ${d.pose}`);
    });
    d.pet.subscribe(({ pose }) => heard.push(`second ${pose}`));
    d.pet.setStatus('thinking');
    expect(heard.slice(2)).toEqual(['first thinking', 'second thinking', 'first working', 'second working']);
  });

  it('cannot hang the page by answering each change with another', { tags: 'slow' }, () => {
    const d = drive();
    d.pet.subscribe(({ mood }) => d.pet.setMood(mood ? null : 'sad'));
    expect(d.errors.map(String)).toEqual([expect.stringContaining('over 10000 commands')]);
  });
});

it('refuses the reactions among commands that were dropped', async () => {
  const d = drive();
  let last;
  d.pet.subscribe(() => {
    if (last) return;
    for (let i = 0; i < 10_001; i++) d.pet.input({ type: 'pointercancel' });
    last = d.pet.react('happy');
  });
  expect(await last).toBe('refused');
});

it('shares nothing with a frame that its reader could change', () => {
  const { position, bounds } = drive().pet.getFrame();
  expect(() => Object.assign(position, { x: 5 })).toThrow(TypeError);
  expect(() => Object.assign(bounds, { width: 5 })).toThrow(TypeError);
});

it('follows fake timers that leave performance.now alone', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const pet = createPet();
  vi.advanceTimersByTime(20_000);
  expect(pet.getState().pose).toBe('sleeping');
  pet.dispose();
});

describe('dispose', () => {
  it('clears timers, settles promises and ends streams, once', async () => {
    vi.useFakeTimers();
    const pet = createPet();
    const { plays, ...renderer } = player();
    const [complete, dispose] = [vi.fn(), vi.fn()];
    pet.attach({ ...renderer, dispose });
    pet.subscribe({ complete });
    pet.onEvent({ complete });
    const result = pet.react('happy');
    pet.dispose();
    pet.dispose();
    pet.setStatus('working');
    expect([await result, await pet.react('sad'), pet.getState().base]).toEqual(['interrupted', 'refused', 'idle']);
    expect([
      vi.getTimerCount(),
      complete.mock.calls.length,
      dispose.mock.calls.length,
      plays[0].signal.aborted,
    ]).toEqual([0, 2, 1, true]);
  });

  it('can be called by a listener', async () => {
    const d = drive();
    let late;
    d.pet.subscribe(({ pose }) => {
      if (pose !== 'drowsy') return;
      d.pet.dispose();
      late = d.pet.react('happy');
    });
    d.wait(60_000);
    expect([d.poses, await late, d.errors]).toEqual([['idle', 'drowsy'], 'refused', []]);
  });
});

it("works on Vitest's fake timers with no set-up", async () => {
  vi.useFakeTimers();
  const pet = createPet();
  const draw = vi.fn();
  pet.attach({ draw });
  const result = pet.react('cool');
  vi.advanceTimersByTime(20_016);
  expect([await result, pet.getState().pose, draw.mock.lastCall[0].pose]).toEqual([
    'completed',
    'sleeping',
    'sleeping',
  ]);
  pet.dispose();
});
