import { posix } from 'node:path';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { openSource } from '../../../src/adapters/renderers/sprite/sources';
import { pathInside } from '../../../src/formats/sprite/files';
import { parseManifest, readPack } from '../../../src/formats/sprite/read';
import { aseprite, blockPack, checkFiles, codexSheet, serialise } from './support';

const SHEET = codexSheet();
const pet = (folder, displayName) => ({ [`${folder}pet.json`]: { displayName }, [`${folder}spritesheet.png`]: SHEET });
const zip = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(serialise(files)).map(([path, data]) => [path, Buffer.from(data)]))),
  );

/** What `loadSpritePack` does with picked files, short of decoding them. */
async function load(files, choose) {
  const picked = Object.entries(serialise(files)).map(([path, data]) => new File([data], path));
  const { file, bytes, folder } = await openSource(picked, { choose });
  return (await readPack(parseManifest(file, bytes, folder))).art;
}

describe('a zip', () => {
  it.each([
    [pet('', 'Tanuki')],
    [{ ...pet('tanuki/', 'Tanuki'), '__MACOSX/tanuki/._pet.json': 'x', 'package.json': {}, 'data/a.json': {} }],
    [pet('pets\\tanuki\\', 'Tanuki')],
  ])('loads, wherever its pet is (%#)', async (files) => {
    expect((await load({ 'Pet.ZIP': zip(files) })).name).toBe('Tanuki');
    expect(await checkFiles({ 'pet.zip': zip(files) }, 'pet.zip')).toMatchObject({ code: 0, format: 'codex' });
  });

  it('is refused when it is damaged, or before a file that is too large is inflated', async () => {
    await expect(load({ 'a.zip': zip(pet('')).subarray(0, 99) })).rejects.toThrow(/a\.zip is damaged/);
    await expect(load({ 'a.zip': zip({ 'pet.json': ' '.repeat(2 ** 21 + 1) }) })).rejects.toThrow(/limit is 2 MB/);
  });
});

it('asks which of several pets, and never picks one itself', async () => {
  const files = {
    ...pet('pets/a/', 'A'),
    ...pet('pets/b/v2/', 'B'),
    ...pet('pets/a/old/', 'Old'),
    'pets/index.json': [],
  };
  const asked = [];
  expect((await load(files, async (names) => asked.push(...names) && names[1])).name).toBe('B');
  expect(asked).toEqual(['pets/a/pet.json', 'pets/b/v2/pet.json']);
  await expect(load(files)).rejects.toThrow('several manifests (pets/a/pet.json, pets/b/v2/pet.json)');
  await expect(load(files, () => 'c')).rejects.toThrow('c is not one of the pets');
});

it('says which half of a pet is missing, and takes the two together', async () => {
  const [manifest, image] = [{ 'a/pet.json': { displayName: 'A' } }, { 'spritesheet.png': SHEET }];
  await expect(load(manifest)).rejects.toMatchObject({ missing: 'image' });
  await expect(load(image)).rejects.toMatchObject({ missing: 'manifest' });
  expect((await load({ ...manifest, ...image })).name).toBe('A');
});

it("tells how to export from Aseprite's own file", async () => {
  const project = Buffer.from([128, 0, 0, 0, 0xe0, 0xa5, 1, 0]);
  for (const name of ['cat.aseprite', 'cat.ASE', 'renamed.json']) {
    await expect(load({ [name]: project })).rejects.toThrow('Export Sprite Sheet');
    expect((await checkFiles({ [name]: project }, name)).err).toContain('Export Sprite Sheet');
  }
});

describe('whatever a manifest holds', () => {
  const animations = { idle: { frames: [0, 1], fps: 4 }, wave: { frames: [9], loop: false, fallback: 'idle' } };
  const codex = {
    ...pet(''),
    'pet.json': { id: 'a', frame: { width: 24, height: 26, columns: 8, rows: 9 }, animations },
  };
  const tags = [{ name: 'idle', from: 0, to: 1, direction: 'pingpong', repeat: '2' }];
  const pathsOf = (value) =>
    Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsOf(inner).map((path) => [key, ...path]),
    ]);
  const odd = fc.oneof(
    fc.constantFrom(undefined, null, 0, -1, 1, 9000, 0.5, '', '3', [], {}),
    fc.jsonValue({ maxDepth: 1 }),
  );

  it.each([
    ['pet.json', codex],
    ['cat.json', aseprite([10, 20], tags, { layers: [{ name: 'a' }] })],
    ['pack.json', blockPack()],
  ])('%s is refused in our words, or gives frames that lie in their images', (name, files) =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(...pathsOf(files[name])), odd, async (path, value) => {
        const json = structuredClone(files[name]);
        path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = value;
        const folder = { name: 'a', read: async (path) => (Buffer.isBuffer(files[path]) ? files[path] : null) };
        const reading = await (async () =>
          readPack(parseManifest(name, Buffer.from(JSON.stringify(json)), folder)))().catch(
          (error) => void expect(error.message).toMatch(/^statepet: /),
        );
        if (!reading) return;
        const { art, images } = reading;
        expect(art.animations.has(art.poses.idle.right)).toBe(true);
        for (const { image, from, duration } of [...art.animations.values()].flatMap(({ cells }) => cells)) {
          const { width, height } = images.get(image.replace('{palette}', [...art.palettes.keys()][0]));
          expect(from.x + from.width <= width && from.y + from.height <= height && duration > 0).toBe(true);
        }
      }),
      { seed: 20, numRuns: 150 },
    ),
  );

  it('no path that it gives leads out of its folder', () => {
    const pieces = fc.array(fc.constantFrom('a', '.', '..', '/', '\\', ':', 'C'), { maxLength: 8 });
    fc.assert(
      fc.property(pieces, (pieces) => {
        const inside = pathInside(pieces.join(''));
        if (inside) expect(posix.join('/pets/a', inside)).toMatch(/^\/pets\/a\/./);
      }),
      { seed: 20, numRuns: 500 },
    );
  });
});
