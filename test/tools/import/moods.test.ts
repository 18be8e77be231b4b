import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPet, defineCharacter } from 'statepet';
import { toPixels } from 'statepet/pixel';
import { toShapes } from 'statepet/render';
import { toSvg } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { findDrawing } from '../../../src/tools/cli/find-drawing';
import { importCommand } from '../../../src/tools/import/command';
import { cast } from '../../../src/tools/import/moods/casting';
import { paintedBox } from '../../../src/tools/import/pixels';
import { openFilm } from '../../../src/tools/import/read/film';
import { BODY, bring, difference, painter, svg } from './support';

const BOX = { x: 0, y: 0, width: 100, height: 100 };
const EYES = '<circle cx="36" cy="40" r="5"/><circle cx="64" cy="40" r="5"/>';
const marked = (color) => `${BODY}<rect x="35" y="50" width="30" height="20" fill="${color}"/>`;
const FILES = {
  'bo.svg': svg(BODY + EYES),
  'bo_think.svg': svg(marked('#0000ff')),
  'bo_cry.svg': svg(marked('#00ffff')),
  'bo_wave.svg': svg(marked('#00ff00')),
};
const listOf = (files) => Object.entries(files).map(([name, bytes]) => ({ name, bytes: Buffer.from(bytes) }));
const pictureOf = (frame) => toSvg({ ...frame, altitude: null }, { viewBox: BOX });

/** The box of what has a colour in a frame, in art units. */
function boxOf(frame, color = [0xf0, 0xb0, 0x60]) {
  const pixels = painter.pixels(pictureOf(frame), { width: 100 });
  const has = (at) => color.every((value, i) => Math.abs(pixels.data[at - 3 + i] - value) < 30);
  return paintedBox({ ...pixels, data: pixels.data.map((value, at) => (at % 4 === 3 && !has(at) ? 0 : value)) }, 128);
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it('takes the SVG of a drawing that was also exported as a bitmap', () => {
  const { castings, warnings } = cast(['bo-sad.png', 'bo-sad.svg', 'bo.png', 'bo.svg']);
  expect(castings.flatMap(({ file, poses }) => poses.map((pose) => `${file} ${pose}`))).toEqual([
    'bo.svg idle',
    'bo-sad.svg sad',
  ]);
  expect(warnings).toEqual([expect.stringContaining('bo-sad.png, bo.png')]);
});

it.each([
  ['lucy lucysleep lucydebugfail lucydunno lucymail', 'idle sleeping alerting confused messaging'],
  ['botIdle botThink botCrying BotWave', 'idle thinking sad waiting'],
  ['01_Neutral@2x 02_Success@2x 03_Error@2x 04_unhappy@2x', 'idle done alerting sad'],
  ['happycat happycat-sad happycat-sleep happycat-happy', 'idle sad sleeping happy'],
  ['fox foxsad foxsleep foxcry2', 'idle sad sleeping -'],
  ['default bread network history', 'idle - - -'],
  ['sleep_owl think_owl owl', 'sleeping thinking idle'],
  ['猫_通常 猫_泣き 猫_睡觉', 'idle sad sleeping'],
  ['sad sleep', 'idle,sad sleeping'],
])('places %s', (names, poses) => {
  const files = names.split(' ').map((name) => `${name}.png`);
  const { castings } = cast(files);
  expect(files.map((name) => castings.find(({ file }) => file === name).poses.join() || '-').join(' ')).toBe(poses);
});

describe('a character with a drawing for each mood', () => {
  let character;
  beforeAll(async () => {
    ({ character } = await bring(listOf(FILES)));
  });
  const still = (pose) => posePreview(pose, { character });
  const kindsIn = (frame) => [...new Set(toShapes(frame).map(({ key }) => key.split(':')[0]))].join(' ');

  it('has the drawing as drawn for its still, with nothing over it, and bends it in motion', () => {
    expect(difference(pictureOf(still('thinking')), FILES['bo_think.svg'])).toBeLessThan(0.005);
    expect(kindsIn(still('thinking'))).toBe('shadow part');
    const moving = posePreview('thinking', { character, time: 1000 });
    expect(difference(pictureOf(moving), FILES['bo_think.svg'])).toBeGreaterThan(0.005);
    expect(JSON.stringify(toPixels(still('thinking')))).toContain('0000ff');
  });

  it('lends the nearest drawing, acts on the neutral one, and keeps the signs of waiting and alerting', () => {
    const drawings = ['searching', 'alerting', 'angry'].map((pose) => still(pose).drawing);
    expect(drawings).toEqual(['bo-think', 'bo-cry', undefined]);
    expect(kindsIn(still('searching'))).toBe('shadow part fx');
    expect(still('alerting').fx.map(({ kind }) => kind)).toEqual(['bang']);
    expect(still('waiting').props.map(({ id }) => id)).toEqual(['question']);
  });

  it('changes drawings at the bottom of a squash', () => {
    vi.useFakeTimers();
    const pet = createPet({ character });
    vi.advanceTimersByTime(3000);
    pet.setStatus('thinking');
    const steps = Array.from({ length: 20 }, () => {
      vi.advanceTimersByTime(20);
      return pet.getFrame();
    });
    pet.dispose();
    const swap = steps.findIndex(({ drawing }) => drawing);
    expect(steps[swap - 1].joints.body.scaleY).toBeLessThan(0.88);
    expect(steps[swap].joints.body.scaleY).toBeLessThan(0.88);
    expect(steps.at(-1).joints.body.scaleY).toBeGreaterThan(0.95);
  });

  it('changes a colour in every drawing', () => {
    expect(boxOf(posePreview('sad', { character, colors: { body: '#ff00ff' } }), [255, 0, 255]).width).toBe(80);
  });
});

it.each(['front', 'left'])('keeps one scale and one ground for pages of any size, facing %s', async (facing) => {
  const prop = '<rect x="90" y="60" width="40" height="20" fill="#00f"/>';
  const { character } = await bring(
    listOf({
      'bo.svg': FILES['bo.svg'],
      'bo-mail.svg': svg(BODY + prop, 'viewBox="-70 -20 220 190"'),
      'bo-sad.png': painter.png(FILES['bo_cry.svg'], { width: 300 }),
      'bo-angry.svg': svg(BODY.replace('#f0b060', '#ff0000'), 'viewBox="0 0 120 110"'),
      'banner.svg': svg('<rect width="4000" height="90" fill="#f0b060"/>', 'viewBox="0 0 4000 100"'),
    }),
    { facing },
  );
  const bodyIn = (pose, color) => boxOf(posePreview(pose, { character }), color);
  const neutral = bodyIn('idle');
  expect(neutral.width).toBeGreaterThan(50);
  for (const body of [bodyIn('messaging'), bodyIn('sad'), bodyIn('angry', [255, 0, 0])]) {
    for (const side of ['y', 'width', 'height']) expect(Math.abs(body[side] - neutral[side])).toBeLessThanOrEqual(2);
    expect(Math.abs(body.x - neutral.x)).toBeLessThanOrEqual(5);
  }
  expect(bodyIn('messaging', [0, 0, 255]).x > 50).toBe(facing === 'front');
});

describe.each(['gif', 'png', 'webp'])('an animated %s', (ending) => {
  // Three frames of 100, 300 and 200 ms, as Pillow writes them: a red, a green and a blue tuft on one body.
  const film = readFileSync(`test/tools/import/fixtures/three.${ending}`);
  const TUFTS = { red: [255, 0, 0], green: [0, 255, 0], blue: [0, 0, 255] };
  const tuftsIn = (frame) => Object.keys(TUFTS).filter((name) => boxOf(frame, TUFTS[name]));

  it.each(['idle', 'thinking'])('plays with its own timing as %s', async (pose) => {
    const files = pose === 'idle' ? film : listOf({ 'bo.svg': FILES['bo.svg'], [`bo-think.${ending}`]: film });
    const { character } = await bring(files);
    const shown = [0, 90, 110, 390, 410, 590, 610].map((time) => tuftsIn(posePreview(pose, { character, time })));
    expect(shown.join(' ')).toBe('red red green green blue blue red');
    expect(tuftsIn(posePreview(pose, { character }))).toEqual(['red']);
  });

  it('is refused by name when it is cut short', async () => {
    const files = listOf({ 'bo.svg': FILES['bo.svg'], 'bo-think.x': film.subarray(0, film.length - 40) });
    await expect(bring(files)).rejects.toThrow(/bo-think.x: the \w+ is damaged/);
  });
});

it('comes to an end on a GIF whose pixels are garbled', async () => {
  const gif = readFileSync('test/tools/import/fixtures/three.gif');
  const { frames } = openFilm(gif.fill(0xfe, gif.length - 60, gif.length - 20), painter);
  const sizes = [];
  for await (const { width } of frames()) sizes.push(width);
  expect(sizes).toEqual([64, 64, 64]);
});

it('imports a folder, prints the table, takes corrections and remembers them', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'statepet-moods-'));
  const [moods, out] = [join(folder, 'bo'), join(folder, 'bo.json')];
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const saved = () => defineCharacter(JSON.parse(readFileSync(out, 'utf8')));
  const drawingOf = (pose) => posePreview(pose, { character: saved() }).drawing;
  try {
    mkdirSync(moods);
    const all = { ...FILES, 'bo_x.svg': svg(marked('#f0f')), 'notes.txt': 'hello', '._bo.svg': 'junk' };
    for (const [name, text] of Object.entries(all)) writeFileSync(join(moods, name), text);
    await importCommand([moods]);
    expect(log.mock.lastCall[0]).toMatch(/bo_think.svg +thinking.*bo_x.svg +not placed.*Could not place bo_x.svg/s);
    expect(findDrawing(out, saved()).name).toBe('bo');

    await expect(importCommand([moods, '--force', '--as', 'bo_y.svg=sad'])).rejects.toThrow('no drawing bo_y.svg');
    await expect(importCommand([moods, '--force', '--as', 'bo_x.svg=zany'])).rejects.toThrow('got "zany"');
    await importCommand([moods, '--force', '--as', `${join(moods, 'bo_x.svg')}=thinking,error`]);
    await importCommand([
      ...Object.keys(all).map((name) => join(moods, name)),
      '-o',
      out,
      '--force',
      '--as',
      'bo_cry=none',
    ]);
    expect(['thinking', 'alerting', 'sad'].map(drawingOf)).toEqual(['bo-x', 'bo-x', undefined]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
