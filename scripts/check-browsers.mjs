// Runs the cases in test/browsers in Firefox and WebKit; `npm test` runs them in Chromium.
// Usage: [CASE=pattern] node scripts/check-browsers.mjs [firefox|webkit]
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { POLICY, runCase } from '../test/browsers/run.mjs';
import * as firefox from './browsers/firefox.mjs';
import { install, missingFor } from './browsers/install.mjs';
import * as webkit from './browsers/webkit.mjs';

const browsers = Object.entries({ firefox, webkit }).filter(([name]) => name === (process.argv[2] ?? name));
if (!browsers.length) throw new Error('Name firefox or webkit, or neither for both.');
await install(browsers.flatMap(([name]) => missingFor(name)));

const [script] = buildSync({
  entryPoints: [fileURLToPath(new URL('../test/browsers/page.js', import.meta.url))],
  bundle: true,
  format: 'iife',
  write: false,
  define: { 'process.env.NODE_ENV': '"production"' },
}).outputFiles;
const files = new Map([
  ['/', ['text/html', '<!doctype html><meta charset="utf-8"><title>statepet</title><script src="/page.js"></script>']],
  ['/page.js', ['text/javascript', script.text]],
]);
const server = createServer(({ url }, response) => {
  if (!files.has(url)) return response.writeHead(404).end();
  const [type, body] = files.get(url);
  response.writeHead(200, { 'content-type': type, ...POLICY }).end(body);
});
server.on('connect', (_, socket) => socket.destroy());
await once(server.listen(0, '127.0.0.1'), 'listening');

async function check([name, browser]) {
  const driver = await browser.open(server.address().port);
  try {
    const cases = (await driver.call('listCases')).filter((each) => new RegExp(process.env.CASE ?? '').test(each));
    let passed = 0;
    for (const each of cases) {
      const errors = await runCase(driver, each);
      if (errors.length) console.error(`FAIL in ${name}: ${each}\n  ${errors.join('\n  ')}`);
      else passed++;
    }
    console.log(`${driver.version}: ${passed} of ${cases.length} cases pass`);
    if (!passed || passed < cases.length) process.exitCode = 1;
  } finally {
    await driver.close();
  }
}

// The cases mostly wait for display frames, so the browsers run side by side.
for (const { reason } of await Promise.allSettled(browsers.map(check))) {
  if (!reason) continue;
  console.error(reason);
  process.exitCode = 1;
}
server.closeAllConnections();
server.close();
