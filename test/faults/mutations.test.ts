import { readFileSync } from 'node:fs';
import { defineCharacter } from 'statepet';
import { catCharacter, defaultCharacter } from 'statepet/characters';
import { createPhysics, importPendulum } from 'statepet/live2d';
import { parseVpd, vpdPosture } from 'statepet/mmd';
import { migrateProcState } from 'statepet/motion';
import { bakeSwing, putSwing } from 'statepet/swing';
import { replay } from 'statepet/testing';
import { expect, it } from 'vitest';
import { openCharacterFile } from '../../src/formats/edit-character';
import { aseprite, blockPack, codexSheet } from '../formats/sprite/support';
import { chanceOf } from './chance';
import { mutateBytes, mutateFile, mutateJson } from './mutate';
import { demandFinite, draw, live, playSprites, readSprites } from './uses';

/** `MUTATIONS=50` makes every format's run fifty times as long. */
const EFFORT = Number(process.env.MUTATIONS ?? 1);

const fixture = (path) => readFileSync(new URL(`../${path}`, import.meta.url));
const json = (path) => JSON.parse(fixture(path).toString());
const prototypes = () => [Object, Array, Function].map((type) => Reflect.ownKeys(type.prototype));

const physics3 = json('formats/live2d/fixtures/reflected-chained-60fps.physics3.json');
const [ear] = defaultCharacter.swings;
const imported = putSwing(
  defaultCharacter,
  importPendulum(ear, json('formats/live2d/fixtures/one-link.physics3.json')),
);
const characters = [
  json('formats/character/fixtures/character-v1.json'),
  imported,
  bakeSwing(catCharacter, catCharacter.swings[0].id),
];
const recording = json('tools/testing/replay/fixtures/version-1.json');
const vpd = fixture('formats/mmd/fixtures/wave.vpd');
const migrations = json('engine/motion/fixtures/proc-state-migration.json');
const codex = {
  'pet.json': {
    id: 'cat',
    displayName: 'Cat',
    spritesheetPath: 'sheet.png',
    frame: { width: 24, height: 26, columns: 8, rows: 9 },
    animations: {
      idle: { frames: [0, 1, 2], fps: 8, loop: true },
      wave: { frames: [9], loop: false, fallback: 'idle' },
    },
  },
  'sheet.png': codexSheet(),
};
const tags = [
  { name: 'idle', from: 0, to: 1, direction: 'pingpong' },
  { name: 'happy', from: 1, to: 2, direction: 'reverse', repeat: '2' },
];

const pack = (files) => ({
  runs: 200,
  damage(chance) {
    const [[name, manifest], ...images] = Object.entries(files);
    if (chance.odds(0.9)) return { ...files, [name]: mutateFile(chance, manifest) };
    const [path, image] = chance.pick(images);
    return { ...files, [name]: JSON.stringify(manifest), [path]: mutateBytes(chance, image) };
  },
  load: readSprites,
  use: playSprites,
});

/** `load` may refuse a file. Whatever it accepts must then work in `use`. */
const FORMATS = {
  'character file': {
    runs: 300,
    damage: (chance) => mutateFile(chance, chance.pick(characters)),
    load: (bytes) => openCharacterFile('pet.json', bytes).character,
    use(character) {
      expect(JSON.stringify(defineCharacter(character))).toBe(JSON.stringify(character));
      live({ character });
    },
  },
  'sprite manifest': pack(blockPack()),
  'Codex manifest': pack(codex),
  'Aseprite manifest': pack(aseprite([100, 50, 150], tags)),
  recording: {
    runs: 100,
    // Without the sealed parts, a replay starts from the outline, so that damage to it counts too.
    damage: (chance) =>
      mutateFile(
        chance,
        chance.odds(0.5) ? recording : { ...recording, checkpoint: { outline: recording.checkpoint.outline } },
      ),
    load(bytes) {
      const frames = [];
      replay(bytes, { renderer: { draw: (frame) => frames.push(frame), nextChange: () => Infinity } });
      return frames;
    },
    use: (frames) => frames.filter((_, i) => i % 50 === 0).map(draw),
  },
  'physics3 file': {
    runs: 400,
    damage: (chance) => mutateJson(chance, physics3),
    load: (data) => createPhysics(data),
    use(physics) {
      for (let i = 0; i < 60; i++) demandFinite(physics.evaluate({ ParamAngleX: i % 20, ParamBodyAngleX: -i }, 1 / 30));
    },
  },
  'imported pendulum': {
    runs: 150,
    damage: (chance) => mutateJson(chance, physics3),
    load: (data) => importPendulum(ear, data, { group: physics3.PhysicsSettings[0].Id }),
    use: (swing) => live({ character: putSwing(defaultCharacter, swing) }),
  },
  'VPD file': {
    runs: 200,
    damage: (chance) => mutateBytes(chance, vpd),
    load: parseVpd,
    use: (pose) => live({}, { pose: vpdPosture(pose) }),
  },
};

it.each(Object.keys(FORMATS))('a damaged %s works, or is refused in our own words', async (format) => {
  const { runs, damage, load, use } = FORMATS[format];
  const before = prototypes();
  const outcomes = new Set();
  const faults = [];
  for (let seed = 0; seed < runs * EFFORT; seed++) {
    const file = damage(chanceOf(seed));
    let outcome = 'refused';
    try {
      const loaded = await load(file);
      outcome = 'accepted';
      use(loaded);
    } catch (error) {
      const isClear = outcome === 'refused' && /^statepet: \P{Cc}{10,2000}$/u.test(error.message);
      if (!isClear) faults.push(`Seed ${seed}, ${outcome}: ${error.stack.slice(0, 500)}`);
    }
    outcomes.add(outcome);
  }
  expect(faults).toEqual([]);
  expect([...outcomes].sort()).toEqual(['accepted', 'refused']);
  expect(prototypes()).toEqual(before);
});

it('damaged motion settings migrate to settings that work', () => {
  const before = prototypes();
  for (let seed = 0; seed < 100 * EFFORT; seed++) {
    const chance = chanceOf(seed);
    live({}, migrateProcState(mutateJson(chance, chance.pick(migrations.cases ?? migrations).input ?? {})));
  }
  expect(prototypes()).toEqual(before);
});
