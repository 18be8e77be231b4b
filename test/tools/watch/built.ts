import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { cliBuilds } from '../../../scripts/builds/cli';

export let folder;
export let bin;

/** The other commands are slow to bundle, and are never loaded here. */
const onlyWatch = {
  name: 'only-watch',
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ importer, path }) =>
      /cli[\\/]main\.ts$/.test(importer) && !path.includes('watch') ? { external: true } : undefined,
    ),
};

async function buildCommand() {
  folder = mkdtempSync(join(tmpdir(), 'statepet-watch-'));
  bin = join(folder, 'cli.js');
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
    banner: cliBuilds[0].banner,
    define: cliBuilds[0].define,
  });
  await build({ ...common, entryPoints: { hook: 'src/tools/watch/hook/main.ts' }, platform: 'node' });
  await build({
    ...common,
    entryPoints: page,
    entryNames: 'watch/[name]',
    loader: { '.html': 'copy', '.svg': 'copy' },
  });
}

/** Builds the command and its page for one file of tests. */
export function useBuild() {
  beforeAll(buildCommand);
  afterAll(() => rmSync(folder, { recursive: true }));
}

export const newHome = () => join(mkdtempSync(join(folder, 'home-')), 'statepet');
export const start = (home, ...args) =>
  spawn(process.execPath, [bin, ...args], {
    env: { STATEPET_HOME: home, HOME: dirname(home), USERPROFILE: dirname(home) },
  });

export async function finish(child) {
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code, out, err };
}

export async function hook(home, input) {
  const child = start(home, 'hook');
  if (input !== undefined) child.stdin.end(input);
  expect(await finish(child)).toEqual({ code: 0, out: '', err: '' });
}

export async function watch(home, ...args) {
  const child = start(home, 'watch', '--no-open', ...args);
  const exited = once(child, 'exit');
  const stop = (signal = 'SIGKILL') => [child.kill(signal), exited][1];
  onTestFinished(() => stop());
  const [printed] = await once(child.stdout, 'data');
  return { url: String(printed).match(/http:\S+/)[0], child, stop };
}

export const payload = (hook_event_name, more) =>
  JSON.stringify({ hook_event_name, session_id: 'a', cwd: '/home/me/shop', ...more });

/** What the page would be sent at this moment. */
export async function viewsAt(url) {
  let body = '';
  for await (const chunk of (await fetch(`${url}sessions`)).body.pipeThrough(new TextDecoderStream())) {
    body += chunk;
    if (body.endsWith('\n\n')) return JSON.parse(body.slice('data: '.length));
  }
}
