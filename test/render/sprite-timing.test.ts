import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromManifest } from '../../src/render/sprite/manifest';
import { lookIndex, pupilStep, selectCell } from '../../src/render/sprite/select';
import { blinkAt, lidsAt, momentAt } from '../../src/render/sprite/timing';

const sheet = (play, durations = [100, 50, 150]) =>
  fromManifest({ animations: { idle: { sheet: 'a.png', durations, play } } }).animations.get('idle');

it.each([
  ['once', 99, 0, 1],
  ['once', 100, 1, 50],
  ['once', 150, 2, 150],
  ['once', 300, 2, Infinity],
  ['loop', 300, 0, 100],
  ['reverse', 149, 2, 1],
  ['reverse', 150, 1, 50],
  ['reverse', 200, 0, 100],
  ['reverse', 300, 0, Infinity],
])('100, 50, 150 played as %s shows, at %i ms, frame %i for %d ms more', (play, time, frame, wait) => {
  const animation = sheet(play);
  const moment = momentAt(animation, time);
  expect([animation.cells[moment.index].from.x / 96, moment.wait]).toEqual([frame, wait]);
  expect(moment.done).toBe(wait === Infinity);
});

it('holds a frame until exactly the boundary that it names, however late it is asked', () => {
  const durations = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 2, maxLength: 9 });
  fc.assert(
    fc.property(durations, fc.nat(1e8), (durations, time) => {
      const animation = sheet('loop', durations);
      const { index, wait } = momentAt(animation, time);
      expect(momentAt(animation, time + wait - 1).index).toBe(index);
      expect(momentAt(animation, time + wait).index).toBe((index + 1) % durations.length);
    }),
    { seed: 1 },
  );
});

it('shuts the eyes for 200 ms, and rests 1400 to 3400 ms between blinks of 260', () => {
  const shuts = [];
  let blink;
  for (let time = 0; shuts.length < 200; ) {
    blink = blinkAt(blink, 7, time);
    const { shut, wait } = lidsAt(blink, time);
    if (shut) shuts.push({ time, wait });
    time += wait;
  }
  const rests = shuts.slice(1).map(({ time }, i) => time - shuts[i].time - 260);
  expect(new Set(shuts.map(({ wait }) => wait))).toEqual(new Set([200]));
  expect(Math.min(...rests)).toSatisfy((ms) => ms >= 1400 && ms < 1500);
  expect(Math.max(...rests)).toSatisfy((ms) => ms > 3300 && ms <= 3400);
});

it('counts sixteen looks clockwise from straight up, with a dead zone', () => {
  const towards = (degrees) => ({ x: Math.sin((degrees * Math.PI) / 180), y: -Math.cos((degrees * Math.PI) / 180) });
  expect([0, 11, 12, 90, 180, 270, 348, 349].map(towards).map(lookIndex)).toEqual([0, 0, 1, 4, 8, 12, 15, 0]);
  expect(lookIndex({ x: 0.2, y: 0.2 })).toBeNull();
});

it('moves pupils in eight directions', () => {
  const steps = [
    [1, 0.2],
    [-0.7, 0.7],
    [-0.1, -1],
    [0.1, 0.1],
  ].map(([x, y]) => Object.values(pupilStep({ x, y })));
  expect(steps).toEqual([
    [1, 0],
    [-1, 1],
    [0, -1],
    [0, 0],
  ]);
});

it('follows a chain of fallbacks, and one that goes round for ever', () => {
  const once = (next, durations) => ({ ...sheet('once', durations), next });
  const animations = new Map(Object.entries({ a: once('b', [100]), b: once('c', [20]), c: once('b', [30]) }));
  const art = { animations, poses: { idle: { right: 'a' } } };
  const shownAt = (poseTime) => selectCell(art, { pose: 'idle', poseTime, duration: null }).cell.duration;
  expect([99, 100, 120, 150, 1e9 + 119, 1e9 + 120].map(shownAt)).toEqual([100, 20, 30, 20, 20, 30]);
});
