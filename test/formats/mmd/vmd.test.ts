import { buildSync } from 'esbuild';
import { Parser } from 'mmd-parser';
import { toVmd } from 'statepet/mmd';
import { describe, expect, test } from 'vitest';
import { allSwitches, MODES } from '../../engine/motion/support';

// babylon-mmd's imports have no extensions, so Node cannot load it unbundled.
const [{ text }] = buildSync({
  entryPoints: ['node_modules/babylon-mmd/esm/Loader/Parser/vmdObject.js'],
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const { VmdObject } = await import(
  /* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(text).toString('base64')}`
);

const read = (...args) => new Parser().parseVmd(toVmd(...args).buffer, false);
const namesIn = ({ motions, morphs }) => [
  ...new Set([...motions.map((key) => key.boneName), ...morphs.map((key) => key.morphName)]),
];
const keysOf = ({ motions }, name) => motions.filter((key) => key.boneName === name);

const BONES = {
  center: ['センター'],
  upper: ['上半身'],
  upper2: ['上半身2'],
  waist: ['腰'],
  head: ['頭', '首'],
  arm: ['左腕', '右腕', '左ひじ', '右ひじ'],
  groove: ['グルーブ'],
  shoulder: ['左肩', '右肩'],
  allParent: ['全ての親'],
  wrist: ['左手首', '右手首'],
  footIk: ['左足ＩＫ', '右足ＩＫ'],
  blink: ['まばたき'],
};

describe.each(MODES)('toVmd(%s)', (mode) => {
  test('both parsers read the same keys', () => {
    const bytes = toVmd(mode);
    const { metadata, motions, morphs } = read(mode);
    const { boneKeyFrames, morphKeyFrames } = VmdObject.ParseFromBuffer(bytes.buffer);
    expect(metadata.magic).toBe('Vocaloid Motion Data 0002');
    expect(bytes).toHaveLength(74 + 111 * motions.length + 23 * morphs.length);
    expect([boneKeyFrames.length, morphKeyFrames.length]).toEqual([motions.length, morphs.length]);
    for (const [i, { boneName, frameNum, position, rotation }] of motions.entries()) {
      expect(boneKeyFrames.get(i)).toMatchObject({ boneName, frameNumber: frameNum, position, rotation });
      expect(Math.hypot(...rotation)).toBeCloseTo(1, 5);
    }
    for (const [i, { morphName, frameNum, weight }] of morphs.entries()) {
      expect(morphKeyFrames.get(i)).toMatchObject({ morphName, frameNumber: frameNum, weight });
    }
  });

  test.each(Object.entries({ ...BONES, emotion: mode === 'idle' ? ['上'] : ['ワ', '上', '照れ'] }))(
    'switching %s off removes the keys of %j',
    (category, names) => {
      const left = namesIn(read(mode, { boneToggles: { [category]: false } }));
      expect(namesIn(read(mode)).filter((name) => !left.includes(name))).toEqual(names);
    },
  );

  test('with all switches off it is an empty, valid file', () => {
    expect(namesIn(read(mode, { boneToggles: allSwitches(false) }))).toEqual([]);
  });

  test('every track ends as it began, with rising frames, even at the fastest tempo', () => {
    const vmd = read(mode, { speed: 2, intensity: 1 }, { bpm: 200 });
    for (const name of new Set(vmd.motions.map((key) => key.boneName))) {
      const keys = keysOf(vmd, name);
      expect(keys.at(-1)).toEqual({ ...keys[0], frameNum: mode === 'idle' ? 60 : 36 });
      expect(keys.every((key, i) => !i || key.frameNum > keys[i - 1].frameNum)).toBe(true);
    }
  });

  test.each([
    ['sharp', [30, 10, 90, 107]],
    ['ease-in-out', [20, 40, 80, 107]],
    ['ease-out', [20, 80, 107, 107]],
  ])('the curve %s reaches all four channels', (interpOverride, curve) => {
    const { interpolation } = VmdObject.ParseFromBuffer(toVmd(mode, { interpOverride }).buffer).boneKeyFrames.get(3);
    for (const row of [0, 16, 32, 48]) expect([0, 4, 8, 12].map((i) => interpolation[row + i])).toEqual(curve);
    expect([interpolation[2], interpolation[3]]).toEqual([0, 0]);
  });
});

test('the automatic curve suits the bone', () => {
  const vmd = read('autodance');
  expect(['左腕', 'センター', '頭'].map((name) => keysOf(vmd, name)[0].interpolation[4])).toEqual([80, 10, 40]);
});

test.each([110, 130, 160, 170])('every beat at %d BPM is within half a frame of its time', (bpm) => {
  const frames = keysOf(read('autodance', {}, { bpm }), 'センター').map((key) => key.frameNum);
  expect(frames).toEqual(Array.from({ length: 17 }, (_, half) => Math.round((half * 900) / bpm)));
});

test('a pose is written only with vpdApplyEnabled', () => {
  const options = { pose: { smile: 1 } };
  expect(toVmd('idle', {}, options)).toEqual(toVmd('idle'));
  expect(namesIn(read('idle', { vpdApplyEnabled: true }, options))).toContain('笑い');
});

test('bad arguments are named', () => {
  expect(() => toVmd('off')).toThrow(/mode must be one of idle, autodance/);
  expect(() => toVmd('idle', { speed: Number.NaN })).toThrow(/params.speed/);
  expect(() => toVmd('autodance', {}, { bpm: '120' })).toThrow(/options.bpm/);
});
