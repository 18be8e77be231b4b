// Installs whatever `npm start` and `npm test` are missing. It must run before any dependency exists.
//   node scripts/setup.mjs [--browser] [--all-browsers] [--types]
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { canInstall, findOnPath, install, missingFor } from './browsers/install.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const run = (command) => execSync(command, { stdio: 'inherit' });
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

const all = process.argv.includes('--all-browsers');
const needsBrowser = all || process.argv.includes('--browser');
const uses = [...(needsBrowser ? ['voice'] : []), ...(all ? ['firefox', 'webkit'] : [])];
if (needsBrowser && !process.env.CHROMIUM) uses.push('chromium');
// The system's packages come down while npm's do. If they cannot, a browser that is already here may still serve.
const system = canInstall() && install(uses.flatMap(missingFor)).catch(({ message }) => console.error(message));

/** Installs the packages of a folder's lockfile, unless they are there. */
function installIn(folder) {
  const wanted = Object.entries(readJson(`${folder}/package-lock.json`).packages).filter(
    ([path, { optional }]) => path && !optional,
  );
  const installed = readJson(`${folder}/node_modules/.package-lock.json`).packages ?? {};
  if (wanted.every(([path, { version }]) => installed[path]?.version === version)) return;
  console.log(`Installing the dependencies of ${folder}/package.json…`);
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { cwd: folder, stdio: 'inherit' });
}

installIn('.');
if (process.argv.includes('--types')) installIn('test/adapters/sources/agents/types');
await system;

if (needsBrowser) {
  const { findBrowser } = await import('./browser.mjs');
  if (!findOnPath('espeak-ng')) console.log('The voice tests need espeak-ng. Install it from your package manager.');
  if (!findBrowser()) {
    console.log("No Chrome or Chromium was found. Downloading Playwright's Chromium…");
    run('npx playwright-core install chromium');
  }
  console.log(`Browser tests use ${findBrowser()}`);
}
