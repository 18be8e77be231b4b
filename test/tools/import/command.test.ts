import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { defineCharacter } from 'statepet';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { importCommand } from '../../../src/tools/import/command';
import { BODY, roleOf, svg } from './support';

let folder;
let printed;
const at = (name) => join(folder, name);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'statepet-import-'));
  printed = '';
  vi.spyOn(console, 'log').mockImplementation((text) => {
    printed += text;
  });
  writeFileSync(
    at('big_blob.svg'),
    svg(`<script/>${BODY}<rect id="fin" inkscape:label="a\u202eb" x="12" y="50" width="8" height="20"/>`),
  );
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

it('writes the character and its sheet, and says what it found, what it left out and what is next', async () => {
  expect(await importCommand([at('big_blob.svg'), '-o', at('pets/blob.json'), '--part', 'fin=arm-left'])).toBe(0);
  const character = defineCharacter(JSON.parse(readFileSync(at('pets/blob.json'), 'utf8')));
  expect([character.name, roleOf(character, 'a-b')]).toEqual(['Big blob', 'armLeft']);
  expect(PNG.sync.read(readFileSync(at('pets/blob.sheet.png'))).width).toBeGreaterThan(1000);
  expect(printed).toMatch(/"a\ufffdb" as armLeft.*<script>.*<state-pet character="blob.json"/s);
});

it.each(['big_blob.json', 'big_blob.sheet.png'])('replaces %s only with --force', async (name) => {
  writeFileSync(at(name), 'mine');
  await expect(importCommand([at('big_blob.svg')])).rejects.toThrow(/exists; --force replaces it/);
  expect(readFileSync(at(name), 'utf8')).toBe('mine');
  await importCommand([at('big_blob.svg'), '--force']);
  expect(readFileSync(at(name), 'utf8')).not.toBe('mine');
});

it.each([
  [['--part', 'fin'], /--part must be ID=ROLE/],
  [['--facing', 'up'], /facing must be one of left, right/],
  [['-o', 'pet.svg'], /ends in \.json/],
])('writes nothing when given %s', async (args, reason) => {
  await expect(importCommand([at('big_blob.svg'), ...args])).rejects.toThrow(reason);
  expect(existsSync(at('big_blob.json'))).toBe(false);
});
