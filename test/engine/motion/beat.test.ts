import { detectBeats } from 'statepet/motion';
import { describe, expect, test } from 'vitest';
import { film, gap, moving } from './support';
import { makeTrack, STYLES } from './tracks';

const offGrid = (ms, bpm, offset) => {
  const beats = ((ms - offset) * bpm) / 60_000;
  return (Math.abs(beats - Math.round(beats)) * 60_000) / bpm;
};

describe('detectBeats', () => {
  test.each(Object.keys(STYLES).filter((style) => style !== 'hiss'))(
    'finds 70 to 180 BPM in 8 s of %s',
    { tags: 'slow' },
    (style) => {
      for (let bpm = 70; bpm <= 180; bpm += 11) {
        const found = detectBeats(makeTrack({ bpm, style, seed: bpm }), 22050);
        expect(Math.abs(found.bpm - bpm), `${bpm} BPM`).toBeLessThanOrEqual(2);
        expect(Math.abs(found.beats.length - (7.8 * bpm) / 60)).toBeLessThan(1.5);
        expect(Math.max(...found.beats.map((ms) => offGrid(ms, bpm, 200)))).toBeLessThan(25);
      }
    },
  );

  test.each([8000, 44100, 48000])('works at %d Hz, on a quiet track too', (sampleRate) => {
    const quiet = makeTrack({ bpm: 97, sampleRate }).map((sample) => sample / 30);
    expect(detectBeats(quiet, sampleRate).bpm).toBeCloseTo(97, 0);
  });

  test('a long track has each beat once, and none in the silence around it', () => {
    const samples = new Float32Array(30 * 22050);
    samples.set(makeTrack({ bpm: 120, seconds: 24, offset: 0 }), 2 * 22050);
    const { beats } = detectBeats(samples, 22050);
    expect(beats.map((ms) => Math.round(ms / 100))).toEqual(Array.from({ length: 48 }, (_, i) => 20 + 5 * i));
  });

  test.each([
    ['nothing', []],
    ['silence', new Float32Array(8 * 22050)],
    ['noise', makeTrack({ style: 'hiss', noise: 0.5, chord: 0 })],
    ['a held chord', makeTrack({ style: 'hiss', noise: 0, chord: 0.3 })],
    ['mains hum', Float32Array.from({ length: 8 * 22050 }, (_, i) => Math.sin((2 * Math.PI * 60 * i) / 22050))],
    ['one bang', new Float32Array(8 * 22050).fill(1, 50_000, 51_000)],
    ['broken samples', new Float32Array(8 * 22050).fill(Number.NaN)],
  ])('%s has no beats', (_, samples) => {
    expect(detectBeats(samples, 22050)).toEqual({ bpm: null, beats: [] });
  });

  test('bad arguments are named', () => {
    expect(() => detectBeats(null, 44100)).toThrow(/samples must be/);
    expect(() => detectBeats([], 44.1)).toThrow(/sampleRate must be/);
  });
});

describe('heard beats', () => {
  const repeatsAt = (driver, bpm) => {
    const first = film(driver, 500);
    driver.wait((8 * 60_000) / bpm - 500);
    return gap(first, film(driver, 500)) < 1e-6;
  };

  test.each([
    [123, true, 120],
    [85, true, 80],
    [75, true, 80],
    [185, true, 180],
    [72, true, 72],
    [123, false, 123],
    [500, false, 200],
  ])('a detected %d with quantising %s is danced at %d', (bpm, bpmQuantizeEnabled, danced) => {
    const driver = moving({ mode: 'autodance', bpm: 100, bpmQuantizeEnabled });
    driver.pet.input({ type: 'beat', bpm });
    driver.wait(300);
    expect(repeatsAt(driver, danced)).toBe(true);
  });

  test("the app's own tempo takes over again, and is not quantised", () => {
    const driver = moving({ mode: 'autodance' });
    driver.pet.input({ type: 'beat', bpm: 90 });
    driver.pet.configureMotion({ bpm: 123 });
    driver.wait(300);
    expect([repeatsAt(driver, 123), repeatsAt(driver, 120)]).toEqual([true, false]);
  });

  test.each([1, 1.2, 1.5])('at speed %d it lands on each beat, though quantising bends the tempo', (speed) => {
    const { pet, wait } = moving({ mode: 'autodance', params: { autodance: { speed } } });
    wait(230);
    for (let beat = 0; beat < 100; beat++) {
      const { root } = pet.getFrame().joints;
      if (beat) expect([root.scaleY < 0.96, root.y > -1]).toEqual([true, true]);
      pet.input({ type: 'beat', bpm: 124 });
      wait(60_000 / 124);
    }
  });
});
