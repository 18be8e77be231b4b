import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';
import { alias } from './scripts/entries.mjs';
import { testsByNeed } from './test/support/needs.ts';

/** A test file belongs to the first project of which it imports a package, however indirectly. */
const PROJECTS = testsByNeed(
  {
    browser: ['playwright-core'],
    // These paint pictures, compile code or start programs.
    heavy: ['@resvg/resvg-wasm', 'typescript', 'node:child_process', 'node:worker_threads'],
  },
  'quick',
);

const SOURCE = normalizePath(fileURLToPath(new URL('src/', import.meta.url))).replace(/\W/g, '\\$&');

export default defineConfig({
  resolve: { alias },
  test: {
    projects: Object.entries(PROJECTS).map(([name, include]) => ({ extends: true, test: { name, include } })),
    tags: [
      { name: 'slow', description: 'Sweeps over many cases or a long time, so `npm run test:quick` leaves it out.' },
    ],
    // Generous, because these only catch hangs: speed belongs in the benchmarks.
    testTimeout: 240_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
    // Loading and warming up the library anew for each file would add a third to the run.
    isolate: false,
    // Node loads the source itself, so Vitest cannot tell which tests a change of it concerns.
    server: { deps: { external: [new RegExp(SOURCE)] } },
    forceRerunTriggers: ['**/src/**'],
    execArgv: ['--import=./test/support/source/register.mjs', '--enable-source-maps', '--max-semi-space-size=64'],
  },
});
