// Tries the main gestures and the compositor's loop in Firefox. Usage: node scripts/check-firefox.mjs [screenshot.png]
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { CASES } from '../test/faults/firefox/cases.mjs';

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>statepet</title>
<link rel="stylesheet" href="/page.css"><textarea id="composer" aria-label="Message"></textarea>
<script type="module" src="/page.js"></script>`;
const CSS = `body { margin: 0 }
#composer { position: absolute; left: 200px; top: 400px; width: 400px; height: 60px; box-sizing: border-box }
div { position: relative; display: inline-block; width: 160px; height: 160px; margin: 20px; vertical-align: top }`;

function findFirefox() {
  const { PATH = '', FIREFOX } = process.env;
  if (FIREFOX && !existsSync(FIREFOX)) fail(`FIREFOX is set to ${FIREFOX}, which does not exist.`);
  const onPath = PATH.split(delimiter).flatMap((folder) =>
    ['firefox-esr', 'firefox'].map((name) => join(folder, name)),
  );
  return [FIREFOX, ...onPath, '/Applications/Firefox.app/Contents/MacOS/firefox'].find(
    (path) => path && existsSync(path),
  );
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function installFirefox() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) {
    fail('No Firefox was found. Install one, or set FIREFOX to its path. As root on Debian, this script installs it.');
  }
  console.log("No Firefox was found. Installing Debian's firefox-esr package…");
  const install = 'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends firefox-esr';
  execSync(`apt-get update -qq && ${install}`, { stdio: 'inherit' });
  return findFirefox() ?? fail('firefox-esr was installed, but it is not on the PATH.');
}

const executablePath = findFirefox() ?? installFirefox();
const entry = fileURLToPath(new URL('../test/faults/firefox/page.js', import.meta.url));
const [script] = buildSync({ entryPoints: [entry], bundle: true, format: 'esm', write: false }).outputFiles;
const files = new Map([
  ['/', ['text/html', HTML]],
  ['/page.css', ['text/css', CSS]],
  ['/page.js', ['text/javascript', script.text]],
]);

const server = createServer(({ url }, response) => {
  if (!files.has(url)) return response.writeHead(404).end();
  const [type, body] = files.get(url);
  response.writeHead(200, { 'content-type': type, 'content-security-policy': "default-src 'self'" }).end(body);
});
server.on('connect', (_, socket) => socket.destroy());
await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
const { port } = server.address();

const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath,
  timeout: 180_000,
  defaultViewport: { width: 800, height: 600 },
  // Whatever Firefox would ask of another host goes to our server as its proxy, and ends there.
  extraPrefsFirefox: {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.disabled': true,
  },
});
try {
  console.log(await browser.version());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  for (const [name, run] of Object.entries(CASES)) {
    try {
      await page.goto(`http://127.0.0.1:${port}/`);
      await page.mouse.reset();
      await run(page, process.argv[2]);
      assert.deepEqual(errors.splice(0), []);
      console.log(`ok    ${name}`);
    } catch (error) {
      console.error(`FAIL  ${name}\n${error.message}`);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  server.closeAllConnections();
  server.close();
}
