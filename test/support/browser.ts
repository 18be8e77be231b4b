import { createServer } from 'node:http';
import { build } from 'esbuild';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/browser.mjs';
import { embedWasm } from '../../scripts/builds/embed-wasm.mjs';

const TYPES = { js: 'text/javascript', css: 'text/css', json: 'application/json', png: 'image/png', html: 'text/html' };

/** Bundles page code that imports `statepet` by name. */
export async function bundle(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd(), loader: 'tsx' },
    bundle: true,
    format: 'esm',
    write: false,
    tsconfig: 'tsconfig.json',
    plugins: [embedWasm],
    define: { 'process.env.NODE_ENV': '"development"' },
  });
  return outputFiles[0].text;
}

/**
 * Gives a test file one real Chromium and a loopback server. Every page runs `script` first.
 * Returns `open({ body, css, headers, files, ...browser context options })`, which resolves to a page
 * that closes with its test. `page.errors` collects uncaught and logged errors.
 */
export function useBrowser(script) {
  let browser;
  let code;
  let site = { files: {}, headers: {} };
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url.slice(1).split('?')[0]) || 'index.html';
    if (!Object.hasOwn(site.files, path)) return response.writeHead(path === 'favicon.ico' ? 204 : 404).end();
    const type = TYPES[path.split('.').pop()] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, ...site.headers }).end(site.files[path]);
  });

  beforeAll(async () => {
    [browser, code] = await Promise.all([launchBrowser(), bundle(script)]);
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  return async ({ body = '', css = '', headers = {}, files = {}, ...options } = {}) => {
    const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
      <meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/page.css">
      <body>${body}<script type="module" src="/page.js"></script>`;
    site = { headers, files: { 'index.html': html, 'page.css': css, 'page.js': code, ...files } };
    const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...options });
    onTestFinished(() => context.close());
    const page = Object.assign(await context.newPage(), { errors: [] });
    page.on('pageerror', (error) => page.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return page;
  };
}
