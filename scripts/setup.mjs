// Installs whatever `npm start` and `npm test` are missing. It must run before any dependency exists.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const run = (command) => execSync(command, { stdio: 'inherit' });
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

const wanted = Object.entries(readJson('package-lock.json').packages).filter(
  ([path, { optional }]) => path && !optional,
);
const installed = readJson('node_modules/.package-lock.json').packages ?? {};
if (wanted.some(([path, { version }]) => installed[path]?.version !== version)) {
  console.log('Installing the dependencies…');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}

if (process.argv.includes('--browser')) {
  const { findBrowser } = await import('./browser.mjs');
  // The voice tests speak with espeak-ng.
  const missing = [!findBrowser() && 'chromium', spawnSync('espeak-ng', ['--version']).error && 'espeak-ng'].filter(
    Boolean,
  );
  if (missing.length && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log(`Installing Debian's ${missing.join(' and ')}…`);
    run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${missing.join(' ')}`);
  } else {
    if (missing.includes('espeak-ng'))
      console.log('The voice tests need espeak-ng. Install it from your package manager.');
    if (missing.includes('chromium')) {
      console.log("No Chrome or Chromium was found. Downloading Playwright's Chromium…");
      run('npx playwright-core install chromium');
    }
  }
  console.log(`Browser tests use ${findBrowser()}`);
}
