import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { visit } from './page.mjs';
import { createProject, locked, root, run } from './project.mjs';

const NEXT = 'next@16.5.3';
const env = { NEXT_TELEMETRY_DISABLED: '1' };

const addressOf = (server) =>
  new Promise((resolve, reject) => {
    let output = '';
    server.on('exit', () => reject(new Error(`next start ended early:\n${output}`)));
    server.stdout.on('data', (chunk) => {
      output += chunk;
      if (output.includes('Ready')) resolve(/http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0]);
    });
  });

export async function checkNext(project, tarball) {
  await createProject(project, [tarball, NEXT, locked('react'), locked('react-dom')]);
  cpSync(join(root, 'scripts/install/next-app'), project, { recursive: true });
  const next = join(project, 'node_modules/next/dist/bin/next');
  await run(project, [process.execPath, next, 'build'], { env });

  const server = spawn(process.execPath, [next, 'start', '--hostname', '127.0.0.1', '--port', '0'], {
    cwd: project,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 10 * 60_000,
  });
  const ended = once(server, 'exit');
  try {
    const url = await addressOf(server);
    const html = await (await fetch(url)).text();
    for (const id of ['server', 'client']) assert.match(html, new RegExp(`<p id="${id}"><span[^>]*><svg[^>]*><path `));
    assert.match(html, /<output>idle<\/output>/);

    // React reports a hydration mismatch as an error, which fails the visit.
    await visit(url, async (page) => {
      await page.locator('#server [data-pose=reading]').waitFor();
      await page.locator('#client [data-pose]').waitFor();
      await page.getByRole('button', { name: 'Ask', exact: true }).click();
      await page.locator('#client [data-pose=thinking]').waitFor();
      await page.locator('output', { hasText: 'thinking' }).waitFor();
      assert.equal(await page.locator('p > span > svg').count(), 0, 'A still was left beside its live pet.');
    });
  } finally {
    server.kill();
    await ended;
  }
}
