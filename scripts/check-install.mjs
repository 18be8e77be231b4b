// Tries the package as a new user would, in empty projects outside the checkout. It takes some minutes.
//   node scripts/check-install.mjs [--keep] [lint] [tarball] [git] [next]
// Run `npm run build` first. The npm registry is the only host that it needs.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkGuide, checkMascotPath, checkWatchPath } from './install/manual.mjs';
import { checkNext } from './install/next.mjs';
import { checkBin, checkEntries, checkHeadless, checkMissingPeers, checkTypes } from './install/node.mjs';
import { checkContents, checkSameFiles, checkTreeShaking, lintPackage } from './install/package.mjs';
import { checkMissingPeerInVite, checkReadme, checkScriptTag } from './install/page.mjs';
import { addPeers, commitWorkTree, createProject, pack, root } from './install/project.mjs';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { keep: { type: 'boolean' } } });
const tally = { passed: 0, failed: 0 };

/** Resolves to what `work` gives, or to undefined when it fails. */
async function step(name, work) {
  const start = Date.now();
  try {
    const result = await work();
    tally.passed++;
    console.log(`ok    ${name} (${Math.round((Date.now() - start) / 1000)} s)`);
    return result;
  } catch (error) {
    tally.failed++;
    console.log(`FAIL  ${name}\n${error.stack}\n`);
  }
}

async function tryTarball(tarball) {
  // With this flag npm fails on an install script, where it would by default only warn.
  const specs = ['--strict-allow-scripts', tarball];
  const project = await step('tarball: installs', () => createProject(join(folder, 'tarball'), specs));
  if (!project) return;
  for (const [name, check] of Object.entries({
    'has every file that it names, and no stray one': checkContents,
    'a headless pet runs under import and require': checkHeadless,
    'the bin runs': checkBin,
    'a missing peer is named in Node': checkMissingPeers,
    'a missing peer is named in Vite': checkMissingPeerInVite,
    'tree-shakes as well as the source': checkTreeShaking,
    "the README's mascot comes alive": checkMascotPath,
    "the README's first sample runs in Vite": checkReadme,
    "the README's watcher shows a session": checkWatchPath,
    "the guide's chat is followed": checkGuide,
    'the script-tag file runs alone': checkScriptTag,
    'the peers install': addPeers,
    'every entry imports with no DOM and no side effect': checkEntries,
    'types resolve': checkTypes,
  })) {
    await step(`tarball: ${name}`, () => check(project));
  }
}

async function tryGit(tarball) {
  const project = await step('git: installs, and builds itself', async () =>
    createProject(join(folder, 'git'), [await commitWorkTree(join(folder, 'repository'))]),
  );
  if (!project) return;
  await step("git: has the tarball's files, to the byte", async () =>
    checkSameFiles(project, await createProject(join(folder, 'twin'), [tarball])),
  );
  await step('git: a headless pet runs under import and require', () => checkHeadless(project));
}

const PARTS = {
  lint: (tarball) => step('publint and arethetypeswrong are clean', () => lintPackage(tarball)),
  tarball: tryTarball,
  git: tryGit,
  next: (tarball) => step('Next.js builds, renders and hydrates', () => checkNext(join(folder, 'next'), tarball)),
};

const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
if (!existsSync(join(root, 'dist/index.d.ts'))) throw new Error('There is no full build. Run `npm run build` first.');

const folder = mkdtempSync(join(tmpdir(), 'statepet-install-'));
try {
  const tarball = await pack(folder);
  for (const name of positionals.length ? positionals : Object.keys(PARTS)) await PARTS[name](tarball);
} finally {
  if (values.keep) console.log(`The projects are in ${folder}`);
  else rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
console.log(`install: ${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed ? 1 : 0;
