import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { POSES } from 'statepet';
import { catCharacter, robotCharacter } from 'statepet/characters';
import { toKaomoji } from 'statepet/kaomoji';
import { posePreview } from 'statepet/testing';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { sheet } from '../../../src/tools/cli/sheet';
import { aseprite, blockPack, cellColor, codexSheet, writeFolder } from '../../formats/sprite/support';

const folder = mkdtempSync(join(tmpdir(), 'statepet-sheet-'));
const log = vi.spyOn(console, 'log').mockImplementation(() => {});
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, data) {
  writeFileSync(join(folder, name), data);
  return join(folder, name);
}

async function written(args, name = 'out.svg') {
  expect(await sheet([...args, '-o', join(folder, name)])).toBe(0);
  return readFileSync(join(folder, name));
}
const svg = async (...args) => String(await written(args));

it.each(['svg', 'pixel', 'kaomoji'])('labels every pose, drawn as %s', async (renderer) => {
  const text = await svg('robot', '--renderer', renderer);
  expect([...text.matchAll(/>(\w+)<\/text><\/g>/g)].map(([, pose]) => pose)).toEqual(POSES);
  expect(text).toContain(
    renderer === 'kaomoji'
      ? toKaomoji(posePreview('idle', { character: robotCharacter }))
      : robotCharacter.palette.body,
  );
  expect(log).toHaveBeenLastCalledWith(expect.stringContaining(`${POSES.length} poses of Bolt`));
});

it('reads a character file however it was saved', async () => {
  const json = JSON.stringify({ ...catCharacter, note: 'unknown key' }, null, 2);
  const saved = [json, `\ufeff${json.replaceAll('\n', '\r\n')}`, Buffer.from(`\ufeff${json}`, 'utf16le')];
  const builtIn = await svg('Cat');
  for (const data of saved) expect(await svg(file('pet.json', data))).toBe(builtIn);
  expect(await svg('cat', '--face', 'line')).not.toBe(builtIn);
});

it('writes a PNG, in colours of any notation', async () => {
  const palette = { ...catCharacter.palette, body: 'HSL(180 100% 25%)', accent: 'RebeccaPurple' };
  const character = file('teal.json', JSON.stringify({ ...catCharacter, palette }));
  const { width, height, data } = PNG.sync.read(await written([character, '--size', '48'], 'out.PNG'));
  expect([width, height]).toEqual([480, 288]);
  expect(data.includes(Buffer.from([0, 128, 128, 255]))).toBe(true);
  expect(data.includes(Buffer.from([102, 51, 153, 255]))).toBe(true);
});

it.each([
  [() => ['dog'], 'dog is neither a file nor one of default, cat, robot, ghost'],
  [() => ['cat', 'robot'], 'only one'],
  [() => ['--face', 'sly'], '--face must be one of cute, eyes, line'],
  [() => ['--size', '1e9'], '--size must be a whole number from 48 to 480'],
  [() => ['--renderer', 'oil'], '--renderer must be one of svg, pixel, kaomoji'],
  [() => [writeFolder({})], 'holds no manifest'],
  [() => [file('cut.json', '{"version":')], 'cut.json is not JSON'],
  [() => [file('bad.json', JSON.stringify({ ...catCharacter, parts: [{ id: 'a' }] }))], 'character.parts[0].joint'],
  [() => [file('new.json', '{"version":4}')], 'newer statepet'],
])('refuses bad input and writes nothing: %#', async (args, message) => {
  await expect(sheet([...args(), '-o', join(folder, 'none.svg')])).rejects.toThrow(message);
  expect(existsSync(join(folder, 'none.svg'))).toBe(false);
});

it('never writes over the character', async () => {
  const json = JSON.stringify(catCharacter);
  for (const path of [file('mine.json', json), file('mine.svg', json)]) {
    await expect(sheet([path, '-o', path])).rejects.toThrow('--out must be');
    expect(readFileSync(path, 'utf8')).toBe(json);
  }
});

it('never writes over a file that was not named', async () => {
  const before = process.cwd();
  process.chdir(writeFolder({ 'sheet.svg': 'mine' }));
  onTestFinished(() => process.chdir(before));
  for (const name of ['cat', 'robot']) await sheet([name, '--renderer', 'kaomoji']);
  expect([readFileSync('sheet.svg', 'utf8'), existsSync('sheet-2.svg')]).toEqual(['mine', true]);
  expect(log).toHaveBeenLastCalledWith(expect.stringMatching(/Bolt to sheet-3\.svg$/));
});

it("adds the character's own variants, and ours when asked", async () => {
  const poses = [{ name: 'deploying', extends: 'working' }];
  const character = file('own.json', JSON.stringify({ ...catCharacter, version: 2, poses }));
  const labels = async (...args) =>
    [...(await svg(character, '--renderer', 'kaomoji', ...args)).matchAll(/>(\w+)<\/text><\/g>/g)].slice(POSES.length);
  expect((await labels()).map(([, name]) => name)).toEqual(['deploying']);
  expect((await labels('--variants')).map(([, name]) => name)).toContain('done');
});

it.each([
  ['our format', blockPack(), 'ff0000', 'ff0000'],
  ['Codex', { 'pet.json': {}, 'spritesheet.png': codexSheet() }, cellColor(0, 0), cellColor(0, 7)],
  [
    'Aseprite',
    aseprite(
      [9, 9],
      [
        { name: 'idle', from: 0, to: 0 },
        { name: 'work', from: 1, to: 1 },
      ],
    ),
    cellColor(0),
    cellColor(1),
  ],
])('draws a sprite pack as each pose shows it: %s', async (_, files, idle, working) => {
  const { data, width } = PNG.sync.read(await written([writeFolder(files), '--size', '60'], 'pack.png'));
  const middleOf = (pose) => data.toString('hex', 4 * (46 * width + 60 * POSES.indexOf(pose) + 28)).slice(0, 6);
  expect([middleOf('idle'), middleOf('working'), data.includes('1668ffff', 0, 'hex')]).toEqual([idle, working, true]);
});

it("never writes over a pack's image", async () => {
  const pack = writeFolder(aseprite([100]));
  await expect(sheet([pack, '-o', join(pack, 'cat.png')])).rejects.toThrow('--out must be');
});
