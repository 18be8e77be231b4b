import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { defineCharacter } from 'statepet';
import { listCharacterFaults } from 'statepet/import';
import { toShapes } from 'statepet/render';
import { posePreview } from 'statepet/testing';
import { expect, it } from 'vitest';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const sample = () => read('test/formats/character/fixtures/character-v3.json');
const isValid = new Ajv().compile(read('schema/character.schema.json'));

it('loads the frozen sample whole, and its schema takes it', () => {
  expect(defineCharacter(sample())).toEqual(sample());
  expect([listCharacterFaults(sample()), isValid(sample())]).toEqual([[], true]);
});

it('rests as it is drawn, and bends in a pose', () => {
  const character = defineCharacter(sample());
  const { id, path } = character.parts.find(({ fill }) => fill === 'body');
  const pathIn = (pose) => toShapes(posePreview(pose, { character })).find(({ key }) => key === `part:${id}`).path;
  expect(pathIn('idle')).toBe(path);
  expect(pathIn('thinking')).not.toBe(path);
});

it.each([
  ['skin.weights.head.rows[0]', (data) => data.skin.weights.head.rows.fill('xyz', 0, 1)],
  ['skin.weights.head.rows', (data) => data.skin.weights.head.rows.fill('00', 0, 1)],
  ['drawings[0].cels[1].duration', (data) => Object.assign(data.drawings[0].cels[1], { duration: 0 })],
  ['drawings[0].cels.length', (data) => data.drawings[0].cels.splice(0)],
  ['joints[2].turn', (data) => data.joints[2].turn.fill(5)],
  ['joints[2].sureness', (data) => Object.assign(data.joints[2], { sureness: 2 })],
  ['skin.weights', (data) => Object.assign(data.skin.weights, { wing: data.skin.weights.head })],
])('names %s when it is wrong', (path, damage) => {
  const data = sample();
  damage(data);
  expect(() => defineCharacter(data)).toThrow(`character.${path} must be`);
});

it('says which fields version 2 would lose', () => {
  expect(listCharacterFaults({ ...sample(), version: 2 })).toContain(
    'character.skin is ignored in version 2; set character.version to 3',
  );
});
