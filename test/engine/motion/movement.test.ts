import { generateAutoDance, generateIdle } from 'statepet/motion';
import { describe, expect, test } from 'vitest';
import { toRig } from '../../../src/engine/motion/rig';
import { allSwitches, CATEGORIES, distance, film, gap, jointsOf, MODES, moving, stride } from './support';

const withParams = (mode, params, rest = {}) => moving({ mode, params: { [mode]: params }, ...rest });
const opennessOf = (pet) => pet.getFrame().face.openness;

describe.each(MODES)('%s', (mode) => {
  test.each(CATEGORIES.filter((category) => category !== 'blink'))('the %s switch removes movement', (category) => {
    const difference = gap(
      film(withParams(mode, {}), 4000),
      film(withParams(mode, { boneToggles: { [category]: false } }), 4000),
    );
    expect(difference).toBeGreaterThan(mode === 'idle' ? 0.25 : 1.5);
  });

  test('the blink switch stops blinking, in its own mode only', () => {
    const driver = withParams(mode, { boneToggles: { blink: false } });
    expect(Math.min(...film(driver, 8000, 20, opennessOf))).toBe(1);
    driver.pet.setMotion(MODES.find((other) => other !== mode));
    expect(Math.min(...film(driver, 8000, 20, opennessOf))).toBeLessThan(0.3);
  });

  test('with all switches off, or no intensity, it stands as still as when off', () => {
    const off = film(moving({ mode: 'off' }), 2000);
    expect(stride(off)).toBe(0);
    expect(gap(off, film(withParams(mode, { boneToggles: allSwitches(false) }), 2000))).toBe(0);
    expect(gap(off, film(withParams(mode, { intensity: 0 }), 2000))).toBe(0);
  });

  test.each(['auto', 'sharp', 'ease-in-out', 'ease-out'])(
    'with the curve %s it loops every 4 s with no seam',
    { tags: 'slow' },
    (interpOverride) => {
      const generate = mode === 'idle' ? generateIdle : generateAutoDance;
      const at = (time) => Object.values(generate(time, { interpOverride, intensity: 1 }));
      expect(stride(Array.from({ length: 4020 }, (_, ms) => at(ms - 10)))).toBeLessThan(0.02);
      expect(distance(at(1234), at(5234))).toBeLessThan(1e-9);
    },
  );

  test('each curve moves differently', () => {
    const [a, b, c] = ['sharp', 'ease-in-out', 'ease-out'].map((interpOverride) =>
      film(withParams(mode, { interpOverride }), 4000),
    );
    expect(Math.min(gap(a, b), gap(b, c), gap(a, c))).toBeGreaterThan(0.3);
  });

  test('speed shortens the loop', () => {
    const fast = withParams(mode, { speed: 2 });
    expect(gap(film(fast, 2000), film(fast, 2000))).toBeLessThan(1e-6);
    const plain = withParams(mode, {});
    expect(gap(film(plain, 2000), film(plain, 2000))).toBeGreaterThan(1);
  });

  test('nothing moves under reduced motion', () => {
    expect(stride(film(moving({ mode }, { reducedMotion: true }), 2000))).toBe(0);
  });

  test('a loaded pose shows only with vpdApplyEnabled, and obeys the switches', () => {
    const pose = { tilt: 1, smile: 1 };
    const [plain, ignored, mixed, masked] = [
      withParams(mode, {}),
      withParams(mode, {}, { pose }),
      withParams(mode, { vpdApplyEnabled: true }, { pose }),
      withParams(mode, { vpdApplyEnabled: true, boneToggles: { emotion: false } }, { pose }),
    ].map(({ pet }) => pet.getFrame());
    expect([ignored.joints, ignored.face]).toEqual([plain.joints, plain.face]);
    expect(mixed.joints.head.rotation).toBeCloseTo(plain.joints.head.rotation + 10);
    expect(mixed.face.eyes).toEqual(mixed.face.style.eyes.arch);
    expect(masked.face.eyes).toEqual(plain.face.eyes);
  });
});

describe('the dance', () => {
  test('has four different moves', () => {
    const driver = moving({ mode: 'autodance' });
    const moves = [0, 1, 2, 3].map(() => film(driver, 1000));
    for (const [i, move] of moves.entries())
      for (const other of moves.slice(i + 1)) expect(gap(move, other)).toBeGreaterThan(5);
  });

  test.each([110, 133.3, 170])('keeps the unquantised tempo %d for an hour', (bpm) => {
    const { pet, wait } = moving({ mode: 'autodance', bpm });
    const before = jointsOf(pet);
    wait((Math.ceil((60 * bpm) / 8) * 8 * 60_000) / bpm);
    expect(distance(before, jointsOf(pet))).toBeLessThan(0.001);
  });

  test('grins, but leaves the face alone while there is work to show', () => {
    const [dancing, still] = ['autodance', 'off'].map((mode) => moving({ mode }));
    expect(dancing.pet.getFrame().face.lips.open).toBeGreaterThan(still.pet.getFrame().face.lips.open);
    for (const { pet, wait } of [dancing, still]) {
      pet.setStatus('alerting');
      wait(2500);
    }
    expect(dancing.pet.getFrame().face).toEqual(still.pet.getFrame().face);
  });

  test('the generators give what the pet shows', () => {
    const { pet, wait } = moving({ mode: 'autodance' });
    wait(640);
    const { joints, time, character } = pet.getFrame();
    const rig = toRig(generateAutoDance(time), character);
    expect(joints.root.y).toBeCloseTo(rig.root.y);
    expect(joints.armLeft.rotation).toBeCloseTo(rig.armLeft.rotation);
    expect(() => generateIdle(Number.NaN)).toThrow(/time must be a finite number/);
    expect(() => generateAutoDance(0, {}, { bpm: -1 })).toThrow(/bpm must be/);
  });
});

test('no change makes it jump, however fast they come', () => {
  const driver = moving({ mode: 'autodance' });
  const { pet } = driver;
  const changes = [
    () => pet.configureMotion({ bpm: 77 }),
    () => pet.setMotion('idle'),
    () => pet.setMotion('autodance'),
    () => pet.input({ type: 'beat', bpm: 140 }),
    () =>
      pet.configureMotion({
        params: { autodance: { intensity: 0.7, interpOverride: 'sharp', boneToggles: { arm: false } } },
      }),
    () => pet.configureMotion({ params: null }),
    () => pet.setMotion('off'),
  ];
  const shots = [0, 40, 440].flatMap((ms) =>
    changes.flatMap((change) => {
      const before = jointsOf(pet);
      change();
      expect(distance(before, jointsOf(pet))).toBeLessThan(1e-9);
      return film(driver, ms, 2);
    }),
  );
  expect(stride(shots)).toBeLessThan(1);
});

describe('poses', () => {
  /** How much the mode adds to a pose's own clip. */
  function added(mode, enter) {
    const [on, off] = [mode, 'off'].map((each) => {
      const driver = moving({ mode: each });
      enter(driver);
      driver.wait(3000);
      return film(driver, 4000);
    });
    return gap(on, off);
  }

  test('the breath is faint asleep', () => {
    const share = added('idle', ({ pet }) => pet.configure({ sleepAfterMs: 1000 })) / added('idle', () => {});
    expect(share).toBeGreaterThan(0.1);
    expect(share).toBeLessThan(0.4);
  });

  test('there is none while held', () => {
    const lift = ({ press, move }) => [press(), move(0, -80)];
    expect(added('autodance', lift)).toBe(0);
  });

  test.each(['celebrate', 'humming'])('%s borrows a dance move, with the settings of the dance', (mood) => {
    const feel =
      (intensity) =>
      ({ pet }) => {
        pet.configureMotion({ params: { autodance: { intensity } } });
        pet.setMood(mood);
      };
    expect(added('idle', feel(0.5))).toBeGreaterThan(5);
    expect(added('idle', feel(0))).toBe(0);
  });
});

test.each([
  [true, true],
  [true, false],
  [false, true],
  [false, false],
])('eye tracking %s and head tracking %s are independent', (eyeTrackingEnabled, headTrackingEnabled) => {
  const { pet, wait } = moving({ mode: 'off', eyeTrackingEnabled, headTrackingEnabled });
  pet.input({ type: 'gaze', x: 0, y: 570 });
  wait(1000);
  const { face, joints } = pet.getFrame();
  expect(face.gaze.x < -0.3).toBe(eyeTrackingEnabled);
  expect(Math.abs(joints.head.rotation) > 1).toBe(headTrackingEnabled);
});
