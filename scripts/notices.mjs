// Writes THIRD-PARTY-NOTICES.md from what the build bundles. With --check it writes nothing, and fails when that is stale.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { embedWasm } from './builds/embed-wasm.mjs';
import { bin, entries } from './entries.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const FILE = 'THIRD-PARTY-NOTICES.md';
/** MPL-2.0 covers only a package's own files, which are bundled unchanged, and asks that we say where their source is. */
const ALLOWED = ['MIT', 'ISC', 'BSD-2-Clause', 'BSD-3-Clause', 'Apache-2.0', '(MIT AND Zlib)', 'MPL-2.0'];
const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const { dependencies, peerDependencies } = JSON.parse(read('package.json'));
const external = Object.keys({ ...dependencies, ...peerDependencies });

/** As in tsup.config.ts: the entries leave out what npm installs, and the others carry everything. */
const BUNDLES = [
  ['the `statepet` command', { entryPoints: [bin], platform: 'node', mainFields: ['module', 'main'] }],
  ['its pages', { entryPoints: ['src/tools/studio/app/main.tsx', 'src/tools/watch/page/main.tsx'] }],
  ['the script-tag files', { entryPoints: [entries.element, entries.agents] }],
  ...Object.entries(entries).map(([name, path]) => [
    name === 'index' ? '`statepet`' : `\`statepet/${name}\``,
    { entryPoints: [path], external },
  ]),
];

const FOR_LISTING = {
  bundle: true,
  format: 'esm',
  outdir: 'unused',
  write: false,
  metafile: true,
  logLevel: 'error',
  loader: { '.css': 'empty', '.svg': 'empty' },
  plugins: [embedWasm],
};

/** The folders of the packages that have code in a bundle. */
async function packagesIn(options) {
  const { metafile } = await build({ ...options, ...FOR_LISTING });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs.flatMap(
    ([path, file]) => (file.bytesInOutput && path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/)) || [],
  );
}

function describe(folder) {
  const { name, license, repository } = JSON.parse(read(join(folder, 'package.json')));
  if (!ALLOWED.includes(license)) throw new Error(`${name} is bundled, but its licence is ${license}.`);
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => read(join(folder, file)).trim());
  if (license === 'MPL-2.0') {
    texts.push(`Its source is at ${repository.url ?? repository}, under the terms at https://mozilla.org/MPL/2.0/.`);
  }
  if (!texts.length) throw new Error(`${name} is bundled, but has no licence file.`);
  return { name, license, text: texts.join('\n\n'), places: new Set() };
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
