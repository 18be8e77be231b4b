import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/browser.mjs';

/** Serves the playground as `npm start` does. `open(tab, page options)` gives a page whose `errors` are collected. */
export function usePlayground() {
  let browser;
  let server;
  // Test files run side by side, and Vite's cache of dependencies is not made for sharing.
  const cacheDir = mkdtempSync(join(tmpdir(), 'statepet-vite-'));
  beforeAll(async () => {
    const configFile = 'examples/playground/vite.config.ts';
    server = await createServer({
      configFile,
      cacheDir,
      logLevel: 'error',
      server: { port: 0, hmr: false, watch: null },
    });
    [browser] = await Promise.all([launchBrowser(), server.listen()]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    rmSync(cacheDir, { recursive: true, force: true });
  });

  return async (tab = '', options = {}) => {
    const page = Object.assign(await browser.newPage(options), { errors: [] });
    onTestFinished(() => page.close());
    page.on('pageerror', (error) => page.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
    await page.goto(`${server.resolvedUrls.local[0]}#${tab}`);
    return page;
  };
}
