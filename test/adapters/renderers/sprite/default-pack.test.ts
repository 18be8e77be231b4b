import { readdirSync, readFileSync, statSync } from 'node:fs';
import { build } from 'esbuild';
import { PNG } from 'pngjs';
import { POSES, VARIANTS } from 'statepet';
import { defaultPack } from 'statepet/sprite';
import { expect, it } from 'vitest';
import { pure } from '../../../../scripts/builds/pure.mjs';
import { generate, PACK_FOLDER } from '../../../../scripts/sprites/generate.mjs';
import { runCheck } from '../../../formats/sprite/support';

/** What a file means, apart from how it was compressed or formatted. */
function meaning(path, content) {
  if (path.endsWith('.json')) return JSON.stringify(JSON.parse(content));
  if (!path.endsWith('.png')) return String(content).replaceAll('\r\n', '\n');
  const { width, data } = PNG.sync.read(content);
  return `${width} ${data.toString('latin1')}`;
}

it('has generated files that match the master (if not, run `node scripts/sprites.mjs`)', () => {
  const files = generate();
  const onDisk = readdirSync(PACK_FOLDER, { recursive: true }).map(
    (path) => `${PACK_FOLDER}/${path.replaceAll('\\', '/')}`,
  );
  const stale = [...files].filter(([path, content]) => meaning(path, content) !== meaning(path, readFileSync(path)));
  expect(stale.map(([path]) => path)).toEqual([]);
  expect(onDisk.filter((path) => statSync(path).isFile() && !files.has(path) && !path.includes('/.'))).toEqual([]);
});

it('passes the checklist, with these timings', async () => {
  const { code, out } = await runCheck(PACK_FOLDER, '--json');
  const { animations, warnings } = JSON.parse(out);
  expect([code, warnings]).toEqual([0, []]);
  expect(animations).toMatchObject({
    waking: { durations: [160, 120, 330, 100, 170] },
    hopping: { durations: [70, 80, 90, 60, 80, 70] },
    splat: { durations: [120, 100, 100, 200] },
    peeking: { durations: [500, 500, 500, 500] },
    spawning: { durations: [120, 100, 120, 240, 100, 120] },
    despawning: { durations: [120, 100, 240, 120, 100, 120] },
  });
});

it('has art of its own for every pose, every variant and the walk, two palettes and four accessories', () => {
  expect(defaultPack.animations).toEqual(expect.arrayContaining([...POSES, ...Object.keys(VARIANTS), 'walking']));
  expect(defaultPack).toMatchObject({
    palettes: ['violet', 'mint'],
    accessories: ['top-hat', 'sun-hat', 'party-hat', 'bow'],
  });
});

it('is bundled only when used, and does not bring the loaders with it', async () => {
  async function bundled(names) {
    const stdin = { contents: `export { ${names} } from 'statepet/sprite'`, resolveDir: process.cwd() };
    const [{ text }] = (await build({ stdin, bundle: true, format: 'esm', write: false, plugins: [pure] })).outputFiles;
    return { art: text.includes('top-hat'), loaders: text.includes('frameTags'), zod: text.includes('$Zod') };
  }
  expect(await bundled('spriteRenderer, defaultPack')).toEqual({ art: true, loaders: false, zod: false });
  expect(await bundled('spriteRenderer, loadSpritePack')).toEqual({ art: false, loaders: true, zod: true });
});
