// Draws docs/diagrams/*.svg from the machines. With --check it writes nothing, and fails when they are stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const { values } = parseArgs({
  options: { check: { type: 'boolean' }, folder: { type: 'string', default: join(root, 'docs/diagrams') } },
});

const contents = `
  import { h } from 'preact';
  import { render } from 'preact-render-to-string';
  import { eyesMachine, petMachine } from 'statepet/machines';
  import { regionsOf } from './src/adapters/inspect/chart/describe';
  import { Diagram } from './src/adapters/inspect/chart/diagram';

  export default [petMachine, eyesMachine]
    .flatMap((machine) => regionsOf(machine.root))
    .map((node) => [node.key + '.svg', render(h(Diagram, { node })).replaceAll('<g ', '\\n<g ') + '\\n']);
`;
const [code] = buildSync({
  stdin: { contents, resolveDir: root },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const diagrams = new Map(
  (await import(`data:text/javascript;base64,${Buffer.from(code.text).toString('base64')}`)).default,
);

const pathOf = (name) => join(values.folder, name);
const onDisk = existsSync(values.folder) ? readdirSync(values.folder).filter((name) => name.endsWith('.svg')) : [];
const textOf = (name) => onDisk.includes(name) && readFileSync(pathOf(name), 'utf8').replaceAll('\r\n', '\n');
const stale = [...new Set([...diagrams.keys(), ...onDisk])].filter((name) => textOf(name) !== diagrams.get(name));

if (values.check && stale.length) {
  console.error(`Stale diagrams: ${stale.join(', ')}. Run \`node scripts/diagrams.mjs\`.`);
  process.exitCode = 1;
} else if (!values.check) {
  mkdirSync(values.folder, { recursive: true });
  for (const name of stale) {
    if (diagrams.has(name)) writeFileSync(pathOf(name), diagrams.get(name));
    else if (textOf(name).includes('aria-label="The statechart of')) rmSync(pathOf(name));
  }
}
