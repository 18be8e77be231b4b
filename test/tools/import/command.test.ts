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

it('prints a command and markup that work for any name', async () => {
  await importCommand([at('big_blob.svg'), '-o', at('my pet #2.json')]);
  expect(printed).toContain(`statepet studio "${at('my pet #2.json')}"`);
  expect(printed).toContain('character="my%20pet%20%232.json"');
});

it("keeps the user's poses, swings, pins and colours over a revised drawing, and lists what is lost", async () => {
  const fin = '<rect id="fin" x="2" y="50" width="22" height="9" fill="#f80"/>';
  const horn = '<rect id="horn" x="46" y="2" width="8" height="22" fill="#0a0"/>';
  const read = () => JSON.parse(readFileSync(at('big_blob.json'), 'utf8'));
  const nameOf = (color) => Object.keys(read().palette).find((name) => read().palette[name].startsWith(color));
  writeFileSync(at('big_blob.svg'), svg(BODY + fin + horn));
  await importCommand([at('big_blob.svg'), '--name', 'Bo', '--pin', 'armLeft=22,58:1,58', '--part', 'horn=none']);
  const first = read();
  const swingOn = (id) => ({ id: `${id}Swing`, targets: [id], kind: 'lateral' });
  const edited = {
    ...first,
    author: 'me',
    palette: { ...first.palette, [nameOf('#ff8800')]: '#123456', [nameOf('#00aa00')]: '#654321' },
    poses: [...first.poses, { name: 'paying', extends: 'sending' }],
    swings: [...(first.swings ?? []), swingOn('fin'), swingOn('horn')],
  };
  writeFileSync(at('big_blob.json'), JSON.stringify(edited));
  writeFileSync(at('big_blob.svg'), svg(BODY + fin));
  printed = '';
  await importCommand([at('big_blob.svg'), '--force']);

  const { name, author, poses, swings, parts, palette, joints } = read();
  const finColor = palette[parts.find(({ id }) => id === 'fin').fill];
  expect([name, author, poses.at(-1).name, swings.at(-1).id, finColor]).toEqual([
    'Bo',
    'me',
    'paying',
    'finSwing',
    '#123456',
  ]);
  expect(joints.find(({ role }) => role === 'armLeft').sureness).toBe(1);
  const [, lost] = /Not kept\n(.*)\n\nWrote/s.exec(printed);
  expect(lost.split('\n')).toEqual(
    [/role of horn/, /#654321/, /swing hornSwing/].map((line) => expect.stringMatching(line)),
  );
  // The importer's own poses are fitted to the new drawing.
  expect(poses.slice(0, -1)).not.toEqual(first.poses);

  await importCommand([at('big_blob.svg'), '--force', '--fresh']);
  expect(JSON.stringify(read())).not.toMatch(/paying|finSwing|#123456/);
});

it('keeps the colours and poses of a version 2 file, which has no record of its import', async () => {
  const read = () => JSON.parse(readFileSync(at('big_blob.json'), 'utf8'));
  await importCommand([at('big_blob.svg')]);
  const { imported: _, ...first } = read();
  const poses = [{ name: 'paying', extends: 'sending' }];
  const palette = { ...first.palette, body: '#123456' };
  writeFileSync(at('big_blob.json'), JSON.stringify({ ...first, version: 2, palette, poses }));
  await importCommand([at('big_blob.svg'), '--force']);
  expect([read().version, read().palette.body, read().poses.at(-1).name]).toEqual([3, '#123456', 'paying']);
});

it.each([
  [['--part', 'fin'], /--part must be ID=ROLE/],
  [['--pin', 'armLeft=10,20'], /--pin must be ROLE=X,Y:X,Y/],
  [['--pin', 'wing=10,20:30,40'], /role of a pin must be one of/],
  [['--pin', 'tail=10,20:30,140'], /from 0 to 100 percent/],
  [['--facing', 'up'], /facing must be one of left, right/],
  [['-o', 'pet.svg'], /ends in \.json/],
])('writes nothing when given %s', async (args, reason) => {
  await expect(importCommand([at('big_blob.svg'), ...args])).rejects.toThrow(reason);
  expect(existsSync(at('big_blob.json'))).toBe(false);
});
