// Writes THIRD-PARTY-NOTICES.md from what the build bundles. With --check it writes nothing, and fails when that is stale.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { bin, entries } from './entries.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const FILE = 'THIRD-PARTY-NOTICES.md';
const PERMISSIVE = ['MIT', 'ISC', 'BSD-2-Clause', 'BSD-3-Clause'];
const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const { dependencies, peerDependencies } = JSON.parse(read('package.json'));
const external = Object.keys({ ...dependencies, ...peerDependencies });

/** As in tsup.config.ts: the entries leave out what npm installs, and the other two carry everything. */
const BUNDLES = [
  ['the `statepet` command', { entryPoints: [bin], platform: 'node' }],
  ['`state-pet.js`', { entryPoints: [entries.element] }],
  ...Object.entries(entries).map(([name, path]) => [
    name === 'index' ? '`statepet`' : `\`statepet/${name}\``,
    { entryPoints: [path], external },
  ]),
];

/** The folders of the packages that have code in a bundle. */
async function packagesIn(options) {
  const { metafile } = await build({ ...options, bundle: true, format: 'esm', write: false, metafile: true });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs.flatMap(
    ([path, file]) => (file.bytesInOutput && path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/)) || [],
  );
}

function describe(folder) {
  const { name, license } = JSON.parse(read(join(folder, 'package.json')));
  if (!PERMISSIVE.includes(license)) throw new Error(`${name} is bundled, but its licence is ${license}.`);
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} is bundled, but has no licence file.`);
  return { name, license, text: read(join(folder, file)).trim(), places: new Set() };
}

const found = new Map();
for (const [place, options] of BUNDLES) {
  for (const folder of await packagesIn(options)) {
    if (!found.has(folder)) found.set(folder, describe(folder));
    found.get(folder).places.add(place);
  }
}
const packages = [...found.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));

const notices = `# Third-party notices

The built package includes code from these packages. \`node scripts/notices.mjs\` writes this file.

${packages.map(({ name, license, places }) => `- ${name} (${license}), in ${[...places].join(' and ')}`).join('\n')}
${packages.map(({ name, text }) => `\n## ${name}\n\n\`\`\`text\n${text}\n\`\`\`\n`).join('')}`;

if (!process.argv.includes('--check')) writeFileSync(FILE, notices);
else if (!existsSync(FILE) || read(FILE) !== notices) {
  console.error(`${FILE} is stale. Run \`node scripts/notices.mjs\`.`);
  process.exitCode = 1;
}
