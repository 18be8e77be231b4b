// Draws docs/diagrams/*.svg from the machines. With --check it writes nothing, and fails when one is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const { check, folder } = parseArgs({
  options: {
    check: { type: 'boolean' },
    folder: { type: 'string', default: join(root, 'docs/diagrams') },
  },
}).values;

const contents = `
  export { h } from 'preact';
  export { render } from 'preact-render-to-string';
  export { eyesMachine, petMachine } from 'statepet/machines';
  export { regionsOf } from './src/tools/inspect/chart/describe';
  export { Diagram } from './src/tools/inspect/chart/diagram';
  export { layoutOf } from './src/tools/inspect/chart/layout';
`;
const [code] = buildSync({
  stdin: { contents, resolveDir: root },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const sdk = await import(`data:text/javascript;base64,${Buffer.from(code.text).toString('base64')}`);

const textOf = (path) => existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

const files = new Map();
for (const node of [sdk.petMachine, sdk.eyesMachine].flatMap((machine) => sdk.regionsOf(machine.root))) {
  const svg = sdk.render(sdk.h(sdk.Diagram, { box: sdk.layoutOf(node) }));
  files.set(join(folder, `${node.key}.svg`), `${svg.replaceAll('<g ', '\n<g ')}\n`);
}

const stale = [...files.keys()].filter((path) => textOf(path) !== files.get(path));
const onDisk = existsSync(folder) ? readdirSync(folder) : [];
const orphans = onDisk.filter((name) => name.endsWith('.svg') && !files.has(join(folder, name)));

if (orphans.length) console.error(`No chart has these diagrams any more; delete them: ${orphans.join(', ')}.`);
if (check && stale.length) {
  console.error(`Stale: ${stale.map((path) => basename(path)).join(', ')}. Run \`node scripts/diagrams.mjs\`.`);
} else if (!check) {
  mkdirSync(folder, { recursive: true });
  for (const path of stale) writeFileSync(path, files.get(path));
}
process.exitCode = orphans.length || (check && stale.length) ? 1 : 0;
