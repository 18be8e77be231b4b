import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'esbuild';
import { catCharacter } from 'statepet/characters';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../../../scripts/browser.mjs';

const folder = mkdtempSync(join(tmpdir(), 'statepet-watch-'));
const bin = join(folder, 'cli.js');
afterAll(() => rmSync(folder, { recursive: true }));

/** The other commands are slow to bundle, and are never loaded here. */
const onlyWatch = {
  name: 'only-watch',
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ importer, path }) =>
      /cli[\\/]main\.ts$/.test(importer) && !path.includes('watch') ? { external: true } : undefined,
    ),
};

beforeAll(async () => {
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  const common = { bundle: true, format: 'esm', outdir: folder };
  const page = ['index.html', 'icon.svg', 'style.css', 'main.tsx'].map((file) => `src/tools/watch/page/${file}`);
  await build({
    ...common,
    entryPoints: { cli: 'src/tools/cli/main.ts' },
    platform: 'node',
    mainFields: ['module', 'main'],
    splitting: true,
    chunkNames: 'cli/[name]-[hash]',
    plugins: [onlyWatch],
  });
  await build({
    ...common,
    entryPoints: page,
    entryNames: 'watch/[name]',
    loader: { '.html': 'copy', '.svg': 'copy' },
  });
});

const newHome = () => join(mkdtempSync(join(folder, 'home-')), 'statepet');
const start = (home, ...args) => spawn(process.execPath, [bin, ...args], { env: { STATEPET_HOME: home } });

async function finish(child) {
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code, out, err };
}

async function hook(home, input) {
  const child = start(home, 'hook');
  if (input !== undefined) child.stdin.end(input);
  expect(await finish(child)).toEqual({ code: 0, out: '', err: '' });
}

async function watch(home, ...args) {
  const child = start(home, 'watch', '--no-open', ...args);
  const exited = once(child, 'exit');
  const stop = (signal = 'SIGKILL') => [child.kill(signal), exited][1];
  onTestFinished(() => stop());
  const [printed] = await once(child.stdout, 'data');
  return { url: String(printed).match(/http:\S+/)[0], child, stop };
}

const payload = (hook_event_name, more) =>
  JSON.stringify({ hook_event_name, session_id: 'a', cwd: '/home/me/shop', ...more });

describe('statepet hook', () => {
  /** Takes the watcher's place, and keeps the bodies that it is sent. It never answers. */
  async function stalledWatcher() {
    const bodies = [];
    const server = createServer((request) => request.on('data', (body) => bodies.push(JSON.parse(body))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close());
    const home = newHome();
    mkdirSync(home);
    const url = `http://127.0.0.1:${server.address().port}/token/`;
    writeFileSync(join(home, 'watch.json'), JSON.stringify({ pid: process.pid, url }));
    return { home, bodies };
  }

  it('passes on the kind, the ids and two names, and nothing else', async () => {
    const { home, bodies } = await stalledWatcher();
    const secrets = {
      prompt: 'secret',
      tool_input: { command: 'secret' },
      tool_response: 'secret'.repeat(500_000),
      transcript_path: '/home/me/secret.jsonl',
      status: 'a secret sentence',
      background_tasks: [{ command: 'secret' }],
    };
    await hook(
      home,
      `\ufeff${payload('PostToolUse', { tool_name: 'Bash', tool_use_id: 't1', cwd: '/home/me/商店', ...secrets })}\r\n`,
    );
    await expect
      .poll(() => bodies)
      .toEqual([
        { hook_event_name: 'PostToolUse', session_id: 'a', tool_use_id: 't1', tool_name: 'Bash', project: '商店' },
      ]);
  });

  it('says nothing and succeeds, with no watcher, bad input, or input that never ends', async () => {
    const { home, bodies } = await stalledWatcher();
    await hook(newHome(), payload('Stop'));
    for (const input of ['', '{"hook_event_name":', 'null', undefined]) await hook(home, input);
    expect(bodies).toEqual([]);
  });
});

describe('statepet watch', () => {
  it('keeps its token private, refuses a second watcher, and starts again after a crash', async () => {
    const home = newHome();
    const file = join(home, 'watch.json');
    const first = await watch(home);
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(await finish(start(home, 'watch', '--no-open'))).toMatchObject({
      code: 1,
      err: expect.stringContaining(`already running at ${first.url}`),
    });
    const post = async (url, body) => (await fetch(url, { method: 'POST', body })).status;
    expect(await post(new URL('/hook', first.url), payload('Stop'))).toBe(403);
    expect(await post(`${first.url}hook`, '[]')).toBe(400);
    expect(await post(`${first.url}hook`, ' '.repeat(20_000))).toBe(413);

    await first.stop();
    await hook(home, payload('Stop'));
    const second = await watch(home);
    expect(readFileSync(file, 'utf8')).toContain(second.url);
    await second.stop('SIGINT');
    if (process.platform !== 'win32') expect(existsSync(file)).toBe(false);
  });

  it('shows a pet for each session, in every tab and in the floating window', async () => {
    const home = newHome();
    const character = join(folder, 'teal.json');
    writeFileSync(
      character,
      JSON.stringify({ ...catCharacter, palette: { ...catCharacter.palette, body: '#008080' } }),
    );
    const { url, stop } = await watch(home, '--character', character);
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(url);
    await page.getByText('--setup claude').waitFor();

    const cards = (within = page) =>
      expect.poll(() =>
        within
          .locator('li')
          .evaluateAll((all) =>
            all.map((card) => [card.querySelector('h2').textContent, card.querySelector('[data-pose]')?.dataset.pose]),
          ),
      );
    await hook(home, payload('UserPromptSubmit'));
    await hook(home, payload('PermissionRequest', { session_id: 'b', cwd: '/<img src=x>', tool_name: '<b>' }));
    const both = [
      ['<img src=x>', 'waiting'],
      ['shop', 'thinking'],
    ];
    await cards().toEqual(both);
    await page.reload();
    await cards().toEqual(both);
    expect(await page.locator('li').first().textContent()).toMatch(/Needs you: <b>.*waiting for \d+ s/);
    expect(await page.locator('li').first().innerHTML()).toContain('#008080');

    await page.getByRole('button', { name: 'Float' }).click();
    const floating = () =>
      page.evaluate(() => documentPictureInPicture.window?.frames[0]?.document.querySelectorAll('[data-pose]').length);
    await expect.poll(floating).toBe(2);

    const hide = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
    await hide(true);
    expect(await page.title()).toBe('(needs you) statepet watch');
    await hook(home, payload('Stop'));
    await hook(home, payload('SessionEnd', { session_id: 'b' }));
    await expect.poll(() => page.title()).toBe('(done) statepet watch');
    await hide(false);
    await cards().toEqual([['shop', 'celebrate']]);

    await page.getByRole('button', { name: 'Dismiss shop' }).click();
    await expect.poll(floating).toBe(0);
    await stop('SIGTERM');
    await page.getByText('The watcher has stopped').waitFor();
    expect(errors).toEqual([]);
  });
});
