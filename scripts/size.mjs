// Checks what each import costs an app, minified and gzipped. `--why` gives the default bundle's share by folder.
import { relative, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { embedWasm } from './builds/embed-wasm.mjs';
import { pure } from './builds/pure.mjs';
import { entries } from './entries.mjs';

const DEFAULT = "export { createPet } from 'statepet'; export { mountPet } from 'statepet/dom';";
const CEILING = 80_000;
const LAZY = "export { mountLazyPet } from 'statepet/lazy';";
const LAZY_CEILING = 5000;

/** What all of an entry may add to the default bundle, in kB. Peers are not counted. */
const BUDGETS = {
  index: 6,
  agents: 20,
  canvas: 11,
  characters: 9,
  element: 27.5,
  extras: 23,
  faces: 1,
  import: 1180,
  inspect: 54,
  kaomoji: 5,
  live2d: 4.5,
  machines: 0.5,
  mmd: 46,
  motion: 4.5,
  pixel: 14,
  preact: 25.5,
  react: 25.5,
  render: 7.5,
  rxjs: 0.5,
  sprite: 66,
  svg: 8.5,
  swing: 8,
  testing: 25.5,
  voice: 3,
};

const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;
const kB = (bytes) => `${(bytes / 1000).toFixed(2).padStart(6)} kB`;

/** What comes by a dynamic import is not in the first download. Those parts are listed after it. */
const split = (later) => ({
  name: 'split',
  setup: (esbuild) =>
    esbuild.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
      if (kind !== 'dynamic-import') return null;
      later.add(resolve(resolveDir, path));
      return { external: true };
    }),
});

async function bundle(contents) {
  const later = new Set();
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    metafile: true,
    plugins: [split(later), embedWasm, pure],
    external: ['rxjs', 'react', 'preact'],
  });
  let end = 0;
  const files = Object.entries(Object.values(metafile.outputs)[0].inputs).map(([path, { bytesInOutput }]) => {
    end += bytesInOutput;
    return { path, code: outputFiles[0].contents.subarray(end - bytesInOutput, end) };
  });
  return { later, bytes: gzipped(outputFiles[0].contents), files: files.filter(({ code }) => code.length) };
}

function report(name, bytes, budget) {
  const ok = bytes <= budget;
  console.log(`${ok ? 'ok  ' : 'OVER'} ${kB(bytes)} of ${String(budget / 1000).padEnd(4)} ${name}`);
  if (!ok) process.exitCode = 1;
}

const base = await bundle(DEFAULT);
report('createPet and mountPet, with XState', base.bytes, CEILING);

for (const path of base.later) {
  const { bytes } = await bundle(`${DEFAULT} export * from ${JSON.stringify(path)};`);
  console.log(`     ${kB(bytes - base.bytes)} more, when needed: ${relative('src', path)}`);
}
report('mountLazyPet, before it loads the rest', (await bundle(LAZY)).bytes, LAZY_CEILING);
for (const name of ['react', 'preact'])
  report(
    `statepet/${name}/lazy, before it loads the rest`,
    (await bundle(`export * from 'statepet/${name}/lazy';`)).bytes,
    8000,
  );
const CHAT =
  "export { Pet, usePet, usePetChat } from 'statepet/react'; export { petTransport } from 'statepet/agents';";
console.log(`     ${kB((await bundle(CHAT)).bytes)} for Pet, usePet, usePetChat and petTransport, loaded at once`);

for (const { path } of base.files.filter(({ path }) => /node_modules\/(?!xstate\/)/.test(path))) {
  console.log(`The default bundle may take only XState from outside, but has ${path}`);
  process.exitCode = 1;
}

if (process.argv.includes('--why')) {
  const folderOf = ({ path }) =>
    /swing|motion\//.exec(path)?.[0] ?? /xstate|src\/(adapters\/)?\w+\/|src\//.exec(path)[0];
  const sizeOf = (files) => gzipped(Buffer.concat(files.map(({ code }) => code)));
  for (const folder of new Set(base.files.map(folderOf))) {
    console.log(
      `     ${kB(sizeOf(base.files) - sizeOf(base.files.filter((file) => folderOf(file) !== folder)))} in ${folder}`,
    );
  }
}

for (const name of Object.keys(entries).filter((entry) => entry !== 'dom' && !entry.endsWith('lazy'))) {
  const path = name === 'index' ? 'statepet' : `statepet/${name}`;
  const { bytes } = await bundle(`${DEFAULT} export * from '${path}';`);
  report(`+ all of ${path}`, bytes - base.bytes, (BUDGETS[name] ?? 0) * 1000);
}
