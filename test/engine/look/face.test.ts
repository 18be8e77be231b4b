import { POSES } from 'statepet';
import { POSE_TABLE } from 'statepet/render';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { MOUTHS } from '../../../src/engine/face/mouths';
import { drive } from '../../support/driver';
import { extent, film, shapeOf } from './support';

describe('blinking', () => {
  /** Each blink's start and heights, for a pet that stays awake. */
  function blinks(ms, step) {
    const driver = drive({ sleepAfterMs: Infinity });
    const found = [];
    let open = true;
    for (let time = step; time < ms; time += step) {
      driver.wait(step);
      const { openness } = driver.pet.getFrame().face;
      if (open && openness !== 1) found.push({ time, heights: [] });
      open = openness === 1;
      if (!open) found.at(-1).heights.push(openness);
    }
    return found;
  }

  it('squeezes to 5%, overshoots to 108% and settles in 220 ms', () => {
    const [{ heights }] = blinks(7000, 1);
    expect(Math.min(...heights)).toBeCloseTo(0.05, 6);
    expect(Math.max(...heights)).toBeCloseTo(1.08, 6);
    expect(heights.indexOf(Math.min(...heights))).toBeLessThan(heights.indexOf(Math.max(...heights)));
    expect(heights).toHaveLength(219);
  });

  it('comes every 3.4 to 7.2 s, and twice 14% of the time', { tags: 'slow' }, () => {
    const starts = blinks(1_800_000, 50).map(({ time }) => time);
    const firsts = starts.filter((time, i) => time - (starts[i - 1] ?? 0) > 500);
    const gaps = firsts.slice(1).map((time, i) => time - firsts[i]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(3350);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(7250);
    expect(Math.max(...gaps) - Math.min(...gaps)).toBeGreaterThan(3000);
    expect(starts.length / firsts.length - 1).toBeCloseTo(0.14, 1);
  });

  it('never comes in sleep or under reduced motion', () => {
    const asleep = drive({ sleepAfterMs: 100 });
    asleep.wait(200);
    for (const driver of [asleep, drive({ reducedMotion: true })]) {
      expect(film(driver, 8000, 20).every(({ face }) => face.openness === 1)).toBe(true);
    }
  });

  it('flattens the drawn eye without fading or narrowing it', () => {
    const frame = posePreview('idle');
    const open = extent(shapeOf(frame, 'face:eyeLeft:0'));
    const shut = shapeOf({ ...frame, face: { ...frame.face, openness: 0.05 } }, 'face:eyeLeft:0');
    expect(extent(shut).height / open.height).toBeCloseTo(0.05);
    expect([extent(shut).width, shut.opacity]).toEqual([open.width, 1]);
  });
});

describe('the mouth', () => {
  it('has twelve shapes', () => {
    expect(Object.keys(MOUTHS).join(' ')).toBe('none smile cat grin laugh flat frown dot wavy smirk pout o');
  });

  it('is a line when shut, thinner and solid when open, and absent for none', () => {
    const frame = posePreview('idle');
    const drawn = (name) => shapeOf({ ...frame, face: { ...frame.face, lips: MOUTHS[name] } }, 'face:mouth:0');
    expect([drawn('smile').fill, drawn('laugh').fill.name, drawn('none')]).toEqual([null, 'ink', undefined]);
    expect(drawn('laugh').strokeWidth).toBeLessThan(drawn('smile').strokeWidth);
  });

  it('talks in six poses and in chatter', () => {
    const talks = (pose) =>
      new Set([1000, 1100, 1200].map((time) => posePreview(pose, { time }).face.lips.open)).size > 1;
    const held = POSES.filter((pose) => POSE_TABLE[pose].duration > 1200);
    expect(held.filter(talks).sort().join(' ')).toBe('chatter composing dictating humming laughing messaging sending');
  });

  it('opens about 3.1 times a second, by differing amounts, and not under reduced motion', () => {
    const driver = drive();
    driver.pet.setStatus('dictating');
    driver.wait(1000);
    const open = film(driver, 10_000, 10).map(({ face }) => face.lips.open);
    const peaks = open.filter((value, i) => value > open[i - 1] && value >= open[i + 1]);
    expect(peaks).toHaveLength(31);
    expect(Math.min(...peaks) / Math.max(...peaks)).toBeLessThan(0.7);
    driver.pet.configure({ reducedMotion: true });
    expect(new Set(film(driver, 1000, 50).map(({ face }) => face.lips.open)).size).toBe(1);
  });
});

describe('the gaze', () => {
  const still = posePreview('idle');
  const looking = (x, y, facing = 'right') => ({ ...still, facing, face: { ...still.face, blush: 1, gaze: { x, y } } });
  const shift = (frame, keys, axis) =>
    keys.reduce((sum, key) => {
      const ahead = looking(0, 0, frame.facing);
      return sum + (shapeOf(frame, key).matrix[axis] - shapeOf(ahead, key).matrix[axis]) / keys.length;
    }, 0);
  const EYES = ['face:eyeLeft:0', 'face:eyeRight:0'];

  it.each(['left', 'right'])('moves the mouth and the blush half as far as the eyes, facing %s', (facing) => {
    const frame = looking(1, 0, facing);
    const eyes = shift(frame, EYES, 4);
    expect(eyes).toBeGreaterThan(4);
    expect(shift(frame, ['face:mouth:0'], 4) / eyes).toBeCloseTo(0.5);
    expect(shift(frame, ['face:blushLeft:0', 'face:blushRight:0'], 4) / eyes).toBeCloseTo(0.5);
    expect(shift(looking(0, 1, facing), ['face:mouth:0'], 5) / shift(looking(0, 1, facing), EYES, 5)).toBeCloseTo(
      0.5,
      1,
    );
  });

  it('narrows the eye that turns toward the rim, as on a ball', () => {
    const [near, far] = EYES.map((key) => extent(shapeOf(looking(1, 0), key)));
    expect(far.width).toBeLessThan(near.width * 0.92);
    expect(far.height).toBeCloseTo(near.height);
  });

  it('springs to the pointer without overshoot', () => {
    const driver = drive();
    driver.pet.input({ type: 'gaze', x: driver.position.x + 5000, y: driver.position.y - 48 * 0.45 });
    const xs = film(driver, 700, 10).map(({ face }) => face.gaze.x);
    expect(xs).toEqual(xs.toSorted((a, b) => a - b));
    expect(xs.at(-1)).toBeGreaterThan(0.9);
    // Critically damped at 13 rad/s, 100 ms in.
    expect(xs[9] / xs.at(-1)).toBeCloseTo(1 - 2.3 * Math.exp(-1.3), 2);
  });
});
