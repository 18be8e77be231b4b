import fc from 'fast-check';
import { MOTION_PRESETS, migrateProcState, serializeProcState } from 'statepet/motion';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { drive } from '../../support/driver';
import migration from './fixtures/proc-state-migration.json';
import frozen from './fixtures/settings-v1.json';

const DEFAULTS = migration.cases[0].expected;

describe('motion settings', () => {
  test('a new pet idles, though the stored default is off', () => {
    expect(drive().pet.getMotion()).toStrictEqual({ ...DEFAULTS, mode: 'idle' });
    expect(DEFAULTS.mode).toBe('off');
  });

  test('changing one mode changes neither the other nor the current mode', () => {
    const { pet } = drive();
    pet.configureMotion({ params: { autodance: { intensity: 0.8, boneToggles: { arm: false } } } });
    pet.configureMotion({ params: { autodance: { speed: 2, boneToggles: { head: false } } } });
    const { mode, params } = pet.getMotion();
    expect([mode, pet.getState().motion]).toEqual(['idle', 'idle']);
    expect(params.idle).toEqual(DEFAULTS.params.idle);
    expect(params.autodance).toMatchObject({
      intensity: 0.8,
      speed: 2,
      boneToggles: { arm: false, head: false, wrist: true },
    });
  });

  test('neither a getter nor a patch shares anything with the pet', () => {
    const { pet } = drive();
    const patch = { preset: { params: { idle: { speed: 2 } } } };
    pet.configureMotion(patch);
    patch.preset.params.idle.speed = 0.5;
    pet.getMotion().params.idle.boneToggles.arm = false;
    expect(pet.getMotion().params.idle).toEqual({ ...DEFAULTS.params.idle, speed: 2 });
    expect(drive().pet.getMotion().params).toEqual(DEFAULTS.params);
  });

  test('look-up goes pet, preset, fallback, default, value by value', () => {
    const { pet } = drive();
    const idle = (values) => ({ params: { idle: values } });
    const read = () => [pet.getMotion().params.idle.intensity, pet.getMotion().params.idle.speed];
    pet.configureMotion({
      ...idle({ intensity: 0.1 }),
      preset: idle({ intensity: 0.2 }),
      fallback: idle({ intensity: 0.3, speed: 2 }),
    });
    expect(read()).toEqual([0.1, 2]);
    pet.configureMotion(idle({ intensity: null }));
    expect(read()).toEqual([0.2, 2]);
    pet.configureMotion({ preset: null });
    expect(read()).toEqual([0.3, 2]);
    pet.configureMotion({ fallback: null });
    expect(read()).toEqual([0.5, 1]);
  });

  test('null clears a whole group, and the mode follows a preset once the pet has none', () => {
    const { pet } = drive();
    pet.configureMotion({ params: { idle: { speed: 2 } }, preset: { mode: 'autodance' } });
    expect(pet.getState().motion).toBe('idle');
    pet.configureMotion({ params: null, mode: null });
    expect(pet.getMotion()).toEqual({ ...DEFAULTS, mode: 'autodance' });
    expect(pet.getState().motion).toBe('autodance');
  });

  test.each(Object.entries(MOTION_PRESETS))('the preset %s sets one mode and replaces the one before', (_, preset) => {
    const { pet } = drive();
    pet.configureMotion({ preset: MOTION_PRESETS.tense });
    pet.configureMotion({ preset });
    expect(pet.getMotion()).toEqual(migrateProcState({ mode: 'idle', ...preset }));
    expect(Object.keys(preset.params)).toHaveLength(1);
  });

  test('numbers are held to their ranges', () => {
    const { pet } = drive();
    pet.configureMotion({ params: { idle: { intensity: 7, speed: 0 } } });
    expect(pet.getMotion().params.idle).toMatchObject({ intensity: 1, speed: 0.5 });
  });

  test.each([
    [null, /motion must be an object/],
    [{ mode: 'disco' }, /motion.mode must be one of off, idle, autodance; got "disco"/],
    [{ intensity: 1 }, /a key of motion must be one of .*params.*got "intensity"/],
    [{ params: { off: {} } }, /one of idle, autodance; got "off"/],
    [{ params: { idle: { speed: Number.NaN } } }, /motion.params.idle.speed must be a finite number/],
    [{ params: { idle: { boneToggles: { tail: true } } } }, /got "tail"/],
    [{ params: { idle: { boneToggles: { arm: 0 } } } }, /arm must be one of true, false/],
    [{ params: { idle: { interpOverride: 'linear' } } }, /interpOverride must be one of auto/],
    [{ bpm: 0 }, /bpm must be a finite number above 0/],
    [{ preset: 'energetic' }, /preset must be an object/],
    [{ pose: { bones: [] } }, /a key of motion.pose/],
    [JSON.parse('{"__proto__":{"mode":"off"}}'), /got "__proto__"/],
  ])('%j throws and changes nothing', (patch, message) => {
    const { pet } = drive();
    expect(() => pet.configureMotion(patch && { eyeTrackingEnabled: false, ...patch })).toThrow(message);
    expect(pet.getMotion()).toEqual({ ...DEFAULTS, mode: 'idle' });
  });
});

describe('saved settings', () => {
  test('the frozen sample of version 1 is read whole, and written back the same', () => {
    const { pet } = drive();
    const { version: _, ...settings } = frozen;
    pet.configureMotion(migrateProcState(JSON.stringify(frozen)));
    expect(pet.getMotion()).toStrictEqual(settings);
    expect(JSON.parse(serializeProcState(pet.getMotion()))).toStrictEqual(frozen);
  });

  test.each([2, '2'])('version %j is not read, and the app hears why', (version) => {
    const onError = vi.fn();
    const settings = migrateProcState({ ...frozen, version }, { onError });
    expect(() => serializeProcState(settings)).toThrow('newer statepet');
    expect(onError.mock.calls.map(([error]) => error.message)).toEqual([
      'statepet: the motion settings are version 2, and this release reads version 1; update statepet',
    ]);
  });

  test('a newer version throws when the app does not listen, so that no save replaces it', () => {
    expect(() => migrateProcState('{"version":2,"mode":"idle"}')).toThrow('are version 2');
  });

  test.each([null, 'one', Symbol(), Object.create(null)])('a version that is no number is ignored (%#)', (version) => {
    expect(migrateProcState({ version, mode: 'idle' }).mode).toBe('idle');
  });

  test('a bad value is not written', () => {
    expect(() => serializeProcState({ ...DEFAULTS, mode: 'disco' })).toThrow('settings.mode must be one of');
  });
});

describe('migrateProcState', () => {
  beforeEach(() => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    return () => logged.mockRestore();
  });

  test.each(migration.cases)('$name', ({ input, expected }) => {
    expect(migrateProcState(input)).toStrictEqual(expected);
    expect(migrateProcState(`\ufeff${JSON.stringify(input)}\r\n`)).toStrictEqual(expected);
  });

  test('what is not settings gives the defaults', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    for (const raw of [undefined, null, 3, '{"mode":', 'null', [], () => {}, proxy, { params: proxy }]) {
      expect(migrateProcState(raw)).toEqual(DEFAULTS);
    }
  });

  test('bad values become defaults, and their neighbours stay', () => {
    const raw = {
      mode: 'disco',
      eyeTrackingEnabled: 0,
      intensity: Number.NaN,
      speed: 2,
      interpOverride: 1,
      boneToggles: { arm: 'no', head: false },
    };
    const both = {
      ...DEFAULTS.params.idle,
      speed: 2,
      boneToggles: { ...DEFAULTS.params.idle.boneToggles, head: false },
    };
    const state = migrateProcState(raw);
    expect(state).toEqual({ ...DEFAULTS, params: { idle: both, autodance: both } });
    expect(state.params.idle.boneToggles).not.toBe(state.params.autodance.boneToggles);
  });

  test('whatever it is given, its result is stable and survives a pet', () => {
    const { pet } = drive();
    const key = fc.constantFrom(
      'mode',
      'params',
      'idle',
      'autodance',
      'intensity',
      'speed',
      'boneToggles',
      'arm',
      '__proto__',
    );
    const anything = fc.anything({ key, maxDepth: 4, withBigInt: true, withNullPrototype: true });
    const survives = (raw) => {
      const state = migrateProcState(raw);
      pet.configureMotion(state);
      expect(pet.getMotion()).toEqual(state);
      expect(migrateProcState(JSON.stringify(state))).toEqual(state);
    };
    fc.assert(fc.property(anything, survives), { seed: 4, numRuns: 300 });
  });
});
