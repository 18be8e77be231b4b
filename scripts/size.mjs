// Checks what each import costs an app, minified and gzipped. `--why` lists the default bundle's files.
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const DEFAULT = "export { createPet } from 'statepet'; export { mountPet } from 'statepet/dom';";
const DEFAULT_BUDGET = 42_000;

/** What each of these may add to the default bundle, in bytes. Peers are not counted. */
const EXTRAS = Object.entries({ canvas: 5000, pixel: 5000, kaomoji: 5000, rxjs: 1000 }).map(([entry, budget]) => [
  `export * from 'statepet/${entry}'`,
  budget,
]);

async function measure(contents) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    metafile: true,
    external: ['rxjs', 'react', 'preact'],
  });
  const files = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(([, file]) => file.bytesInOutput);
  return { bytes: gzipSync(outputFiles[0].contents, { level: 9 }).length, files };
}

function report(name, bytes, budget) {
  const over = bytes > budget;
  console.log(
    `${over ? 'OVER' : 'ok  '} ${(bytes / 1000).toFixed(2).padStart(6)} kB of ${String(budget / 1000).padStart(2)}  ${name}`,
  );
  if (over) process.exitCode = 1;
}

const base = await measure(DEFAULT);
report('createPet and mountPet, with XState', base.bytes, DEFAULT_BUDGET);
for (const [file] of base.files.filter(([file]) => /node_modules\/(?!xstate\/)/.test(file))) {
  console.log(`The default bundle may take only XState from outside, but has ${file}`);
  process.exitCode = 1;
}
if (process.argv.includes('--why')) {
  for (const [file, { bytesInOutput }] of base.files)
    console.log(`${String(bytesInOutput).padStart(7)} B minified  ${file}`);
}
for (const [code, budget] of EXTRAS) {
  report(
    `+ ${code.replace(/^export | from|'/g, '')}`,
    (await measure(`${DEFAULT} ${code}`)).bytes - base.bytes,
    budget,
  );
}
