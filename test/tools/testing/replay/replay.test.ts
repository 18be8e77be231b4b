import fc from 'fast-check';
import { createPet } from 'statepet';
import { catCharacter } from 'statepet/characters';
import { lineFace } from 'statepet/faces';
import { createTestClock, record, replay } from 'statepet/testing';
import { describe, expect, it, vi } from 'vitest';
import { anyScript } from '../../../support/actions';
import { drive, jumpingClock, SHELF } from '../../../support/driver';
import { posesOf, witness } from './support';

/** Plays a script, and records from the step at `from` on. */
function recordScript(script, from, { clock = createTestClock(), drawn = false, stretch = 1, windowMs = 600_000 }) {
  const pet = createPet({ seed: 5, clock, onError: expect.unreachable });
  if (drawn) pet.attach({ draw() {} });
  let recorder;
  let seen;
  script.forEach(([pause, [method, ...args]], i) => {
    clock.advance(pause * stretch);
    if (i === from % script.length) [recorder, seen] = [record(pet, { windowMs }), witness(pet)];
    pet[method](...args);
  });
  clock.advance(6000);
  const recording = JSON.parse(JSON.stringify(recorder.stop()));
  pet.dispose();
  return { recording, seen };
}

describe('a recording started at any moment of any script', { tags: 'slow' }, () => {
  const holds = (numRuns, predicate) => fc.assert(fc.property(anyScript, fc.nat(), predicate), { seed: 7, numRuns });

  it.each([
    ['with nothing drawing', 150, () => ({})],
    ['drawn, at fractional times', 25, () => ({ drawn: true, stretch: 0.7310000001 })],
    ['on a clock that jumps', 60, () => ({ clock: jumpingClock(), stretch: 3 })],
    ['on a clock that jumps by minutes', 20, () => ({ clock: jumpingClock(), stretch: 200, windowMs: 21_600_000 })],
  ])('replays to the same states at the same times: %s', (_, runs, options) => {
    holds(runs, (script, from) => {
      const { recording, seen } = recordScript(script, from, options());
      expect(replay(recording).states).toEqual(seen);
    });
  });

  it('replays its last window alone', () => {
    holds(80, (script, length) => {
      const windowMs = 4000 + (length % 9000);
      const { recording, seen } = recordScript(script, 0, { windowMs });
      const [first, ...rest] = replay(recording).states;
      if (recording.start === seen[0].time) return void expect([first, ...rest]).toEqual(seen);
      expect(recording.end - recording.start).toBe(windowMs);
      expect(first.state).toEqual(seen.findLast(({ time }) => time <= recording.start).state);
      expect(rest).toEqual(seen.filter(({ time }) => time > recording.start));
    });
  });
});

describe('record', () => {
  it('gives versioned data with the seed, the options and the timed inputs', () => {
    const { pet, wait } = drive({ seed: 9, sleepAfterMs: Infinity, colors: { body: 'teal' } });
    const recorder = record(pet);
    wait(40);
    pet.setStatus('thinking', { source: 'a' });
    wait(60);
    const recording = recorder.stop();
    pet.setStatus('working');
    expect(recording).toMatchObject({ version: 2, seed: 9, start: 0, end: 100, assets: [] });
    expect(recording.options).toMatchObject({ sleepAfterMs: null, colors: { body: 'teal' }, character: 'default' });
    expect(recording.inputs).toEqual([{ time: 40, type: 'status', status: 'thinking', source: 'a', progress: null }]);
    expect(JSON.parse(JSON.stringify(recording))).toStrictEqual(recording);
    expect(recorder.stop()).toBe(recording);
  });

  it('runs up to stop(), however long after the last input', () => {
    const { pet, wait } = drive();
    const recorder = record(pet);
    wait(25_000);
    const states = replay(recorder.stop()).states.map(({ time, state }) => [time, state.pose]);
    expect(states).toEqual([
      [0, 'idle'],
      [15_000, 'drowsy'],
      [20_000, 'sleeping'],
    ]);
  });

  it('starts in mid-flight', () => {
    const { pet, wait, fling } = drive();
    pet.input(SHELF);
    fling(1800, -300);
    wait(43);
    const [recorder, seen] = [record(pet), witness(pet)];
    wait(8000);
    expect(posesOf(seen)).toEqual(expect.arrayContaining(['airborne', 'impact', 'despawning']));
    expect(replay(recorder.stop()).states).toEqual(seen);
  });

  it('starts and stops inside listeners, and keeps the commands that they send', () => {
    const { pet, wait } = drive();
    let recorder;
    let recording;
    pet.subscribe(({ pose }) => {
      if (pose === 'drowsy') {
        recorder = record(pet);
        pet.setStatus('waiting');
      }
      if (pose === 'waiting') recording = recorder.stop();
    });
    wait(20_000);
    expect(posesOf(replay(recording).states)).toEqual(['drowsy', 'clapping', 'waiting']);
  });

  it("keeps a renderer's completions, also of a clip that it took before the start", async () => {
    const { pet, wait } = drive();
    let finish;
    pet.attach({ draw() {}, play: () => new Promise((resolve) => (finish = resolve)) });
    pet.react('happy');
    const [recorder, seen] = [record(pet), witness(pet)];
    wait(123);
    finish();
    await Promise.resolve();
    pet.react('sad');
    wait(15_000);
    expect(seen[1]).toMatchObject({ time: 123, state: { pose: 'idle' } });
    expect(replay(recorder.stop()).states).toEqual(seen);
  });

  it('ends when the pet is disposed', () => {
    const { pet, wait } = drive();
    const recorder = record(pet);
    wait(500);
    pet.dispose();
    wait(60_000);
    expect(replay(recorder.stop()).states).toHaveLength(1);
    expect(recorder.stop().end).toBe(500);
    expect(() => record(pet)).toThrow('statepet: this pet is disposed');
  });

  it('keeps ten minutes by default, and sets no timer', { tags: 'slow' }, () => {
    const clock = jumpingClock();
    const { pet } = drive({ clock, sleepAfterMs: null, reducedMotion: true });
    const recorder = record(pet);
    expect(clock.timers.size).toBe(0);
    for (let second = 0; second < 3600; second++) {
      clock.advance(1000);
      pet.setStatus(second % 2 ? 'working' : 'reading');
    }
    const { start, end, inputs } = recorder.stop();
    expect([start, end, inputs.length]).toEqual([3_000_000, 3_600_000, 601]);
  });

  it('starts its window after a quiet year', () => {
    const clock = jumpingClock();
    const { pet } = drive({ clock });
    const recorder = record(pet);
    pet.setStatus('working');
    clock.advance(3e10);
    pet.setStatus('idle');
    expect(replay(recorder.stop()).states.map(({ time, state }) => [time, state.pose])).toEqual([
      [3e10 - 600_000, 'working'],
      [3e10, 'idle'],
    ]);
  });

  it.each([
    ['jumps by minutes', jumpingClock, 300_000],
    ['jumps by an hour', jumpingClock, 3_600_000],
    ['runs for a quarter of an hour', createTestClock, 900_000],
  ])('replays the peeks that were lived through on a clock that %s', { tags: 'slow' }, (_, makeClock, ms) => {
    const { pet, wait } = drive({ clock: makeClock(), peek: true });
    const [recorder, seen] = [record(pet, { windowMs: 7_200_000 }), witness(pet)];
    pet.setAway(true);
    wait(9000);
    wait(ms);
    pet.setAway(false);
    expect(replay(recorder.stop()).states).toEqual(seen);
  });

  it.each([
    ['a variant', (pet) => pet.setMood({ name: 'smug', extends: 'proud' })],
    ['a label', (pet) => pet.setStatus('working', { label: 'Build' })],
    ['a duck', (pet) => pet.input({ type: 'duck', ducked: true })],
  ])('is version 2 when it holds %s, from its start or later', (_, use) => {
    const { pet } = drive();
    const before = record(pet);
    use(pet);
    expect([before.stop().version, record(pet).stop().version]).toEqual([2, 2]);
  });

  it('drops the oldest of a flood of inputs', { tags: 'slow' }, () => {
    const { pet, wait } = drive({ reducedMotion: true });
    const recorder = record(pet);
    pet.setMood('shy');
    wait(1);
    for (let i = 0; i < 201_000; i++) pet.input({ type: 'gaze' });
    const { inputs, checkpoint } = recorder.stop();
    expect(inputs.length).toBeGreaterThan(199_000);
    expect(inputs.length).toBeLessThanOrEqual(200_000);
    expect(checkpoint.outline.inputs).toContainEqual({ type: 'mood', mood: 'shy' });
  });

  it('stores each character and face once', () => {
    const { pet } = drive({ character: catCharacter });
    const recorder = record(pet);
    for (let i = 0; i < 3; i++) pet.configure({ character: catCharacter, face: lineFace });
    const recording = recorder.stop();
    const draw = vi.fn();
    replay(recording, { renderer: { draw } });
    expect(recording.assets).toHaveLength(2);
    expect(draw.mock.lastCall[0].character.name).toBe(catCharacter.name);
    expect(draw.mock.lastCall[0].face).toEqual(pet.getFrame().face);
  });

  it('names a bad argument', () => {
    const { pet } = drive();
    expect(() => record({})).toThrow('statepet: pet must be a pet from createPet');
    expect(() => record(pet, { windowMs: -1 })).toThrow('options.windowMs must be a finite number of at least 0');
    expect(() => record(pet, { windowMs: 1e9 })).toThrow('six hours');
  });
});

describe('replay with a renderer', () => {
  it('draws the frames that the pet drew', () => {
    const { pet, wait, fling } = drive();
    pet.setMotion('autodance');
    pet.setStatus('thinking');
    wait(3333);
    const recorder = record(pet);
    const live = [];
    pet.attach({ draw: (frame) => live.push(frame) });
    wait(4000);
    fling(-900, -500);
    wait(1500);
    live.push(pet.getFrame());

    const frames = [];
    const renderer = { draw: (frame) => frames.push(frame), play: vi.fn(), dispose: vi.fn() };
    replay(recorder.stop(), { renderer });
    const essence = ({ time, pose, poseTime, position, face, joints }) => ({
      time,
      pose,
      poseTime,
      position,
      face,
      joints,
    });
    expect(frames.length).toBeGreaterThan(100);
    expect(frames.slice(0, 60).map(essence)).toEqual(live.slice(0, 60).map(essence));
    expect(essence(frames.at(-1))).toEqual(essence(live.at(-1)));
    expect(renderer.play).not.toHaveBeenCalled();
    expect(renderer.dispose).not.toHaveBeenCalled();
  });

  it('throws what the renderer throws', () => {
    const recording = record(drive().pet).stop();
    const draw = () => {
      throw new Error('no canvas');
    };
    expect(() => replay(recording, { renderer: { draw } })).toThrow('no canvas');
    expect(() => replay(recording, { renderer: {} })).toThrow('options.renderer must be an object with a draw');
  });
});
