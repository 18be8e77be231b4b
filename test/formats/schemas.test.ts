import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { expect, it } from 'vitest';
import { SCHEMAS } from '../../scripts/schemas/formats';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

it.each(SCHEMAS)('%s is what `node scripts/schemas.mjs` writes', (path, schema) => {
  expect(read(path)).toEqual(JSON.parse(JSON.stringify(schema)));
});

const swings = read('test/engine/swing/fixtures/swings-v1.json');

it.each([
  ['motion-settings', read('test/engine/motion/fixtures/settings-v1.json'), { mode: 'waltz' }],
  ['preferences', { version: 1, position: 0.25, size: 80, look: { character: 'Miso' } }, { size: 'big' }],
  ['recording', read('test/tools/testing/replay/fixtures/version-1.json'), { version: 9 }],
  ['recording', read('test/tools/testing/replay/fixtures/version-2.json'), { start: -1 }],
  ...(swings.swings ?? swings).map((swing) => ['swing', swing, { tilt: 90 }]),
])('the schema of %s takes a stored sample, and refuses a damaged one', (name, sample, damage) => {
  const isValid = new Ajv().compile(read(`schema/${name}.schema.json`));
  expect([isValid(sample), isValid({ ...sample, ...damage })]).toEqual([true, false]);
});
