// Draws docs/diagrams/*.svg from the machines, and saves their layouts for the inspector.
// With --check it writes nothing, and fails when either is stale. With --afresh it ignores the saved layouts.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';

const TRIES = 24;

const root = fileURLToPath(new URL('..', import.meta.url));
const solvedPath = join(root, 'src/tools/inspect/chart/solved.json');
const { check, afresh, folder } = parseArgs({
  options: {
    check: { type: 'boolean' },
    afresh: { type: 'boolean' },
    folder: { type: 'string', default: join(root, 'docs/diagrams') },
  },
}).values;

const contents = `
  export { h } from 'preact';
  export { render } from 'preact-render-to-string';
  export { eyesMachine, petMachine } from 'statepet/machines';
  export { createRunMachine } from './src/adapters/sources/agents/machine';
  export { regionsOf } from './src/tools/inspect/chart/describe';
  export { Diagram } from './src/tools/inspect/chart/diagram';
  export { layOutWith } from './src/tools/inspect/chart/layout';
  export { createSolver } from './src/tools/inspect/chart/solve';
`;
const [code] = buildSync({
  stdin: { contents, resolveDir: root },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const sdk = await import(`data:text/javascript;base64,${Buffer.from(code.text).toString('base64')}`);

const textOf = (path) => existsSync(path) && readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const answers = new Map();
// A check that has to search has failed already, so it need not search well.
const solve = sdk.createSolver(afresh ? {} : JSON.parse(textOf(solvedPath)), check ? 1 : TRIES, answers);

function layOut(node) {
  const work = sdk.layOutWith(solve, node);
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

const files = new Map();
for (const node of [sdk.petMachine, sdk.eyesMachine].flatMap((machine) => sdk.regionsOf(machine.root))) {
  const svg = sdk.render(sdk.h(sdk.Diagram, { box: layOut(node) }));
  files.set(join(folder, `${node.key}.svg`), `${svg.replaceAll('<g ', '\n<g ')}\n`);
}
layOut(sdk.createRunMachine(() => 0).root);
files.set(solvedPath, `${JSON.stringify(Object.fromEntries(answers), null, 2)}\n`);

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
