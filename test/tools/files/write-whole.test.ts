import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ChangedError, revisionOf, writeWhole } from '../../../src/tools/files/write-whole';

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
  writeWhole(file, 'new', { expected: revisionOf('the old text') });
  expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode]).toEqual(['new', mode]);
  expect(fs.readdirSync(folder)).toEqual(['pet.json']);
});

it.each([
  ['follows a symbolic link', fs.symlinkSync, 'new'],
  ['does not write through a hard link, which could not be done whole', fs.linkSync, 'the old text'],
])('%s', (_, link, linked) => {
  const { file, other } = folderWithFile();
  link(file, other);
  writeWhole(other, 'new');
  expect([file, other].map((name) => fs.readFileSync(name, 'utf8'))).toEqual([linked, 'new']);
});

it('writes nothing over a file that was changed, made or deleted meanwhile', () => {
  const { folder, file, other } = folderWithFile();
  for (const [name, expected] of [
    [file, revisionOf('something else')],
    [file, null],
    [other, revisionOf('the old text')],
  ])
    expect(() => writeWhole(name, 'new', { expected })).toThrow(ChangedError);
  expect([fs.readdirSync(folder), fs.readFileSync(file, 'utf8')]).toEqual([['pet.json'], 'the old text']);
});

it('makes a missing folder, and says in words why it cannot', () => {
  const { folder, file } = folderWithFile();
  writeWhole(join(folder, 'a/b/pet.json'), 'new', { expected: null });
  expect(fs.readFileSync(join(folder, 'a/b/pet.json'), 'utf8')).toBe('new');
  expect(() => writeWhole(join(file, 'pet.json'), 'new')).toThrow(/pet.json could not be written: [a-z ]+$/);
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
