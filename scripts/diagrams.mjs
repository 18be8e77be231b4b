// Lays out the charts of diagrams/charts.ts, for the inspector and for docs/diagrams.
// With --check it writes nothing, and fails when a file is stale.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { importSource } from './import-source.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const { draw } = await importSource(['./scripts/diagrams/draw.ts']);
const files = await draw();
const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : undefined);
const drawn = readdirSync('docs/diagrams').map((name) => `docs/diagrams/${name}`);
const stale = [...new Set([...files.keys(), ...drawn])].filter((path) => textOf(path) !== files.get(path));

if (!process.argv.includes('--check')) {
  for (const path of stale) files.has(path) ? writeFileSync(path, files.get(path)) : rmSync(path);
} else if (stale.length) {
  console.error(`Stale: ${stale.join(', ')}. Run \`node scripts/diagrams.mjs\`.`);
  process.exitCode = 1;
}
