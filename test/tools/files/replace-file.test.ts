import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { replaceFile, revisionOf } from '../../../src/tools/files/replace-file';
import { writeWhole } from '../../../src/tools/files/write-whole';

function folderWithFile() {
  const folder = fs.mkdtempSync(join(tmpdir(), 'statepet-replace-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const file = join(folder, 'pet.json');
  fs.writeFileSync(file, 'the old text', { mode: 0o640 });
  return { folder, file, other: join(folder, 'other.json') };
}

it('replaces a file with its mode, and leaves no other', () => {
  const { folder, file } = folderWithFile();
  const { mode } = fs.statSync(file);
  expect(replaceFile(file, 'new', revisionOf('the old text'))).toBe(true);
  expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode]).toEqual(['new', mode]);
  expect(fs.readdirSync(folder)).toEqual(['pet.json']);
});

it.each([
  ['hard', fs.linkSync],
  ['symbolic', fs.symlinkSync],
])('keeps a %s link', (_, link) => {
  const { file, other } = folderWithFile();
  link(file, other);
  replaceFile(other, 'new', revisionOf('the old text'));
  expect([file, other].map((name) => fs.readFileSync(name, 'utf8'))).toEqual(['new', 'new']);
  expect(fs.statSync(other).ino).toBe(fs.statSync(file).ino);
});

it('writes nothing over a file that was changed, made or deleted meanwhile', () => {
  const { folder, file, other } = folderWithFile();
  expect(replaceFile(file, 'new', revisionOf('something else'))).toBe(false);
  expect(replaceFile(file, 'new', null)).toBe(false);
  expect(replaceFile(other, 'new', revisionOf('the old text'))).toBe(false);
  expect([fs.readdirSync(folder), fs.readFileSync(file, 'utf8')]).toEqual([['pet.json'], 'the old text']);
});

it('creates a file that is expected not to exist', () => {
  const { other } = folderWithFile();
  expect([replaceFile(other, 'new', null), fs.readFileSync(other, 'utf8')]).toEqual([true, 'new']);
});

it('writes bytes through a link whose target does not exist yet, for its owner alone if asked', () => {
  const { folder, other } = folderWithFile();
  fs.symlinkSync('new.bin', other);
  writeWhole(other, Uint8Array.of(0, 255), { mode: 0o600 });
  expect([...fs.readFileSync(join(folder, 'new.bin'))]).toEqual([0, 255]);
  expect(fs.lstatSync(other).isSymbolicLink()).toBe(true);
  if (process.platform !== 'win32') expect(fs.statSync(other).mode & 0o777).toBe(0o600);
});

it('refuses a folder, and leaves nothing behind', () => {
  const { folder } = folderWithFile();
  expect(() => writeWhole(folder, 'new')).toThrow();
  expect(fs.readdirSync(folder)).toEqual(['pet.json']);
});
