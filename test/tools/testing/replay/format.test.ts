import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { record, replay } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { drive, SHELF } from '../../../support/driver';
import { posesOf, witness } from './support';

const sample = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');
const FROZEN = sample('version-1');

function edited(edit, text = FROZEN) {
  const recording = JSON.parse(text);
  edit(recording);
  return recording;
}

/** As a release with other inner states would see it. */
const foreign = (recording) =>
  edited(({ checkpoint }) => {
    checkpoint.core = { layout: 'other', checksum: '', data: '{"chart":{"value":"renamed"}}' };
  }, JSON.stringify(recording));

describe('the frozen sample of version 1', () => {
  const POSES =
    'working clapping waiting shy proud shy worried shy held airborne splat shy idle away idle drowsy sleeping';

  it.each([
    ['as it is', JSON.parse(FROZEN)],
    ['when the charts have changed inside', foreign(JSON.parse(FROZEN))],
    ['when the picture has changed inside', edited(({ checkpoint }) => (checkpoint.looks.layout = 'other'))],
  ])('replays %s', (_, recording) => {
    const names = new Set();
    const { states } = replay(recording, { renderer: { draw: ({ character }) => names.add(character.name) } });
    expect(posesOf(states).join(' ')).toBe(POSES);
    expect(states[0]).toMatchObject({ time: 6000, state: { pose: 'working', progress: 0.5, mood: 'shy' } });
    // The renderer's completion of `proud` carries a run id.
    expect(states.find(({ time }) => time === 11_100).state.pose).toBe('shy');
    expect(names.size).toBe(2);
  });

  it.each([
    ['text', FROZEN],
    [
      'text with a byte order mark and CRLF',
      `\ufeff${JSON.stringify(JSON.parse(FROZEN), null, 2).replaceAll('\n', '\r\n')}`,
    ],
    ['UTF-8', Buffer.from(`\ufeff${FROZEN}`)],
    ['UTF-16', Buffer.from(`\ufeff${FROZEN}`, 'utf16le')],
    ['data with unknown keys', edited((data) => [data, data.options, ...data.inputs].map((part) => (part.note = 1)))],
  ])('loads as %s', (_, file) => {
    expect(posesOf(replay(file).states).join(' ')).toBe(POSES);
  });
});

const timesOf = ({ states }) => states.map(({ time, state }) => `${time} ${state.variant ?? state.pose}`).join(', ');

it.each([
  ['version-1-shaken-in-flight', '541 airborne, 743 splat, 1263 dizzy, 3463 idle'],
  ['version-1-dismissed-in-hop', '100 hopping, 200 hopping, 800 away'],
])('keeps what was under way in the frozen sample %s', (name, times) => {
  expect(timesOf(replay(sample(name)))).toBe(times);
});

it.each([
  ['as it is', JSON.parse(sample('version-2'))],
  ['when the charts have changed inside', foreign(JSON.parse(sample('version-2')))],
])('replays the frozen sample of version 2 %s', (_, recording) => {
  const frames = [];
  const times = timesOf(
    replay(recording, { renderer: { draw: (frame) => frames.push(frame), nextChange: () => Infinity } }),
  );
  expect(times).toMatch(
    /^1000 deploying, 1100 deploying, 2500 speaking, 3000 idle, 3000 thumbsUp, 4200 idle, 5000 away, 23000 peeking/,
  );
  expect(frames[0].face.mouth).toBe('grin');
  expect(frames.some(({ walking }) => walking)).toBe(true);
  expect(frames.findLast(({ time }) => time < 2500)).toMatchObject({
    position: { x: 224 },
    sink: expect.toSatisfy((sink) => sink > 0),
  });
  expect(frames.find(({ voice }) => voice).voice).toEqual({ level: 0.8, shape: -1 });
});

describe('a recording from a release with other inner states', () => {
  it.each([
    ['new', () => {}],
    ['resting', ({ wait }) => wait(7000)],
    ['drowsy', ({ wait }) => wait(17_000)],
    ['asleep', ({ wait }) => wait(60_000)],
    ['waiting', ({ pet }) => pet.setStatus('waiting'), 5000],
    ['away', ({ pet }) => pet.setAway(true), 5000],
    ['moved and turned', ({ key }) => key('ArrowLeft'), 5000],
    ['tapped', ({ tap }) => tap(), 5000],
  ])('gives the same states when it began with the pet %s', (_, prepare, pause = 0) => {
    const driver = drive();
    driver.pet.input(SHELF);
    prepare(driver);
    driver.wait(pause);
    const [recorder, seen] = [record(driver.pet), witness(driver.pet)];
    driver.wait(21_000);
    driver.tap();
    driver.wait(4000);
    driver.fling(-300, -200);
    driver.wait(5000);
    expect(replay(foreign(recorder.stop())).states).toEqual(seen);
  });

  it('leaves out a flight that was under way', () => {
    const { pet, fling, wait } = drive();
    fling(500, -500);
    const recorder = record(pet);
    wait(100);
    expect(posesOf(replay(foreign(recorder.stop())).states)).toEqual(['idle']);
  });
});

describe('a bad recording', () => {
  const fresh = () => JSON.stringify(record(drive().pet).stop());

  it.each([
    [undefined, 'recording must be an object; got undefined'],
    [{ name: 'my-app', version: 2 }, 'this is not a recording'],
    [FROZEN.slice(0, 900), 'not JSON, or was cut short'],
    [edited((data) => (data.version = 3)), 'is version 3, and this release reads versions 1 and 2; update statepet'],
    [
      edited((data) => delete data.inputs),
      'damaged: recording.inputs: Invalid input: expected array, received undefined',
    ],
    [edited((data) => delete data.checkpoint), 'damaged: recording.checkpoint: Invalid input'],
    [edited((data) => (data.end = 5)), 'recording.end must be at least its start'],
    [edited((data) => (data.end = 1e12)), 'over the limit of six hours'],
    [edited((data) => (data.inputs = Array(200_001))), 'or of 200000 inputs'],
    [edited((data) => (data.inputs[1].status = 'napping')), 'damaged at inputs[1]: status must be one of idle,'],
    [edited((data) => (data.inputs[3].status = 'idle'), sample('version-2')), 'inputs[3]: variant.extends must be'],
    [edited((data) => (data.inputs[1].type = 'warp')), 'damaged at inputs[1]: input.type must be one of'],
    [edited((data) => (data.inputs[1].time = 1)), 'damaged at inputs[1]: time must be from 6500 to'],
    [edited((data) => (data.options.colors.body = 'url(x)')), 'damaged at options: options.colors.body must be a CSS'],
    [edited((data) => data.assets.pop()), 'settings.face must be "default" or an index into assets; got 1'],
    [edited((data) => (data.assets[1].spread = 'far')), 'face.spread: Invalid input: expected number, received string'],
  ])('is refused: %#', (recording, message) => {
    expect(() => replay(recording)).toThrow(message);
  });

  it('is refused when it is too large, or its checkpoint was changed', () => {
    expect(() => replay(new Uint8Array(65 * 2 ** 20))).toThrow('over the limit of 64 MB');
    expect(() => replay(fresh().replace('grounded', 'airborne'))).toThrow('checkpoint.core: the data does not match');
  });

  it('either replays or is refused clearly, whichever field is damaged', { tags: 'slow' }, () => {
    const holders = (value) =>
      Object(value) === value
        ? Object.keys(value).flatMap((key) => [[value, key], ...(key === 'assets' ? [] : holders(value[key]))])
        : [];
    const junk = fc.constantFrom(undefined, null, -1, 0.5, 1e300, 'x', true, [], {});
    fc.assert(
      fc.property(fc.nat(), junk, (index, value) => {
        const recording = edited((data) => {
          const fields = holders(data);
          const [holder, key] = fields[index % fields.length];
          holder[key] = value;
        });
        try {
          expect(replay(recording).states).not.toEqual([]);
        } catch (error) {
          expect(error.message).toMatch(/^statepet: (the|this is not a) recording/);
        }
      }),
      { seed: 3, numRuns: 200 },
    );
  });
});
