// Follows the README's paths and the guide as they are written, in a project that has the package.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { LOOPBACK, NO_ICON, visit, viteIn } from './page.mjs';
import { root, run, write } from './project.mjs';

const samplesIn = (path, language) =>
  [...readFileSync(path, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );

const readmeOf = (project) => join(project, 'node_modules/statepet/README.md');

/** The README's `npx statepet …` line that starts with these words, as arguments. */
function commandIn(project, start) {
  const lines = samplesIn(readmeOf(project), 'sh').flatMap((sample) => sample.split('\n'));
  const line = lines.find((one) => one.startsWith(`npx statepet ${start}`));
  return ['npx', '--no', '--', ...line.split('#')[0].trim().split(/ +/).slice(1)];
}

async function inVite(project, use) {
  const server = await (await createServer({ ...viteIn(project), server: LOOPBACK })).listen();
  await visit(server.resolvedUrls.local[0], use).finally(() => server.close());
}

export async function checkGuide(project) {
  const guide = join(root, 'docs/guide.md');
  write(project, {
    'index.html': samplesIn(guide, 'html')[0].replace('<title>', `${NO_ICON}<title>`),
    'main.ts': samplesIn(guide, 'ts').at(-1),
  });
  await inVite(project, async (page) => {
    await page.getByLabel('Message').fill('cats');
    await page.getByRole('button', { name: 'Send' }).click();
    for (const pose of ['searching', 'celebrate']) await page.locator(`[data-pose=${pose}]`).waitFor();
    assert.equal(await page.locator('#answer').textContent(), 'All about cats.');
  });
}

export async function checkMascotPath(project) {
  copyFileSync(join(root, 'art/mascot/fennec.svg'), join(project, 'mascot.svg'));
  await run(project, commandIn(project, 'import'));
  write(project, { 'index.html': NO_ICON + samplesIn(readmeOf(project), 'html')[0] });
  await inVite(project, async (page) => {
    const frame = await page.evaluate(() => document.querySelector('state-pet').pet.getFrame());
    assert.deepEqual([frame.pose, frame.character.version], ['thinking', 3]);
  });
}

export async function checkWatchPath(project) {
  const env = { STATEPET_HOME: join(project, 'watch-home'), CLAUDE_CONFIG_DIR: join(project, 'claude-home') };
  assert.match(await run(project, commandIn(project, 'watch --install'), { env, input: 'y\n' }), /hooks are added/);
  const cli = [process.execPath, 'node_modules/statepet/dist/cli.js'];
  const watcher = spawn(cli[0], [cli[1], 'watch', '--no-open'], { cwd: project, env: { ...process.env, ...env } });
  const ended = once(watcher, 'exit');
  try {
    const [printed] = await Promise.race([once(watcher.stdout, 'data'), ended]);
    const input = JSON.stringify({
      hook_event_name: 'PermissionRequest',
      session_id: 'a',
      cwd: project,
      tool_name: 'Bash',
    });
    assert.equal(await run(project, [cli[0], join(env.STATEPET_HOME, 'statepet-hook.mjs')], { input, env }), '');
    await visit(/http:\S+/.exec(printed)[0], (page) => page.locator('[data-pose=waiting]').waitFor());
  } finally {
    watcher.kill();
    await ended;
  }
}
