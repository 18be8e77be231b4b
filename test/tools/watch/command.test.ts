import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { MOST_LETTERS, postLetter } from '../../../src/tools/watch/hook/inbox';
import { bin, finish, hook, newHome, payload, start, useBuild, viewsAt, watch } from './built';

useBuild();

const isPosix = process.platform !== 'win32';
const pathsIn = (home) => readdirSync(home, { recursive: true }).map((name) => join(home, name));
const standings = async (url) => (await viewsAt(url)).map(({ id, standing }) => `${id} ${standing}`);

describe('statepet hook', () => {
  it('stores no prompt, argument, output or path, and only for its owner', async () => {
    const home = newHome();
    const transcripts = join(dirname(home), '.claude/projects/-home-secret-shop');
    mkdirSync(transcripts, { recursive: true });
    writeFileSync(join(transcripts, 'a.jsonl'), '{"type":"call-started","toolUseId":"t1","input":"secret"}\n');
    const secrets = {
      prompt: 'secret',
      tool_input: { command: 'secret' },
      tool_response: 'secret'.repeat(500_000),
      transcript_path: join(transcripts, 'a.jsonl'),
      status: 'a secret sentence',
      background_tasks: [{ command: 'secret' }],
      cwd: '/home/secret/商店',
    };
    await hook(home, `\ufeff\ufeff${payload('PermissionRequest', { tool_name: 'Bash', ...secrets })}\r\n`);
    function expectPrivate() {
      const files = pathsIn(home).filter((path) => statSync(path).isFile());
      const all = files.map((file) => readFileSync(file, 'utf8')).join();
      expect(all).toContain('商店');
      for (const word of ['secret', dirname(home)]) expect(all).not.toContain(word);
      if (isPosix) for (const path of [home, ...pathsIn(home)]) expect(statSync(path).mode & 0o077).toBe(0);
    }
    expectPrivate();
    const { url, stop } = await watch(home);
    expect(await viewsAt(url)).toMatchObject([{ label: '商店', standing: 'waiting', tool: 'Bash' }]);
    await stop('SIGINT');
    expectPrivate();
  });

  it('says nothing and succeeds, with bad input, or input that never ends', async () => {
    for (const input of ['', '{"hook_event_name":', 'null', undefined]) await hook(newHome(), input);
  });

  it('answers Cursor, which takes silence for a failure', async () => {
    const child = start(newHome(), 'hook');
    child.stdin.end(payload('preToolUse', { conversation_id: 'c', cursor_version: '3' }));
    expect(await finish(child)).toEqual({ code: 0, out: '{}\n', err: '' });
  });

  it("keeps a bounded inbox, in which a busy session does not push out another's question", async () => {
    const home = newHome();
    const post = (at, hook_event_name, session_id) =>
      postLetter(home, { version: 1, at, event: { hook_event_name, session_id } });
    const began = Date.now() - 10_000;
    post(began, 'PermissionRequest', 'a');
    for (let i = 1; i < MOST_LETTERS + 20; i++) post(began + i, i % 2 ? 'Stop' : 'UserPromptSubmit', 'b');
    expect(readdirSync(join(home, 'inbox'))).toHaveLength(MOST_LETTERS);
    expect(await standings((await watch(home)).url)).toEqual(['a waiting', 'b done']);
    await expect.poll(() => readdirSync(join(home, 'inbox'))).toEqual([]);
  });
});

describe('statepet watch', () => {
  it('refuses a second watcher, and requests that are not its own', async () => {
    const home = newHome();
    const { url } = await watch(home);
    expect(await finish(start(home, 'watch', '--no-open'))).toMatchObject({
      code: 1,
      err: expect.stringContaining(`already running at ${url}`),
    });
    const post = async (to, body) => (await fetch(to, { method: 'POST', body })).status;
    expect(await post(new URL('/hook', url), payload('Stop'))).toBe(403);
    expect(await post(`${url}hook`, '[]')).toBe(400);
    expect(await post(`${url}hook`, ' '.repeat(20_000))).toBe(413);
  });

  it.each(['SIGKILL', 'SIGINT'])('loses neither its address nor an event through %s', async (signal) => {
    const home = newHome();
    const first = await watch(home);
    await hook(home, payload('PermissionRequest'));
    await expect.poll(() => standings(first.url)).toEqual(['a waiting']);
    const [asked] = await viewsAt(first.url);
    await first.stop(signal);
    for (const event of ['UserPromptSubmit', 'Stop', 'SessionEnd'])
      await hook(home, payload(event, { session_id: 'b' }));
    expect((await watch(home)).url).toBe(first.url);
    expect(await viewsAt(first.url)).toMatchObject([asked, { id: 'b', standing: 'done', unseen: true }]);
  });

  it('takes a new port and a new token if another program has its port', async () => {
    const home = newHome();
    const first = await watch(home);
    await first.stop();
    const other = createServer().listen(Number(new URL(first.url).port), '127.0.0.1');
    onTestFinished(() => other.close());
    await once(other, 'listening');
    expect((await watch(home)).url).not.toContain(new URL(first.url).pathname);
  });

  it('opens a folder of version 1, and applies no letter twice', async () => {
    const home = newHome();
    cpSync('test/tools/watch/fixtures/home-v1', home, { recursive: true });
    const { url } = await watch(home, '--port', '0');
    expect(await viewsAt(url)).toMatchObject([
      { label: 'shop', standing: 'waiting', tool: 'Bash' },
      { label: 'blog', standing: 'failed', unseen: true },
      { label: 'docs', standing: 'done', unseen: true },
    ]);
  });

  it('sets a damaged file aside, and refuses one of a later release', async () => {
    const home = newHome();
    const file = join(home, 'sessions.json');
    mkdirSync(home);
    writeFileSync(file, '{"version":2}');
    expect((await finish(start(home, 'watch', '--no-open'))).err).toContain('from a later release');
    expect(readFileSync(file, 'utf8')).toBe('{"version":2}');
    writeFileSync(file, '{"version":1,"sess');
    expect(await viewsAt((await watch(home)).url)).toEqual([]);
    expect(readFileSync(`${file}.damaged`, 'utf8')).toBe('{"version":1,"sess');
  });

  it.runIf(isPosix)('sees by its processes that an agent runs what it asked for, and that it was killed', async () => {
    const home = newHome();
    const transcripts = join(dirname(home), '.claude/projects/shop');
    mkdirSync(transcripts, { recursive: true });
    const { url } = await watch(home);
    const runsLines = `require('readline').createInterface(process.stdin).on('line', (line) => {
      const [command, args, input] = JSON.parse(line);
      require('child_process').spawn(command, args).on('exit', () => console.log()).stdin.end(input);
    })`;
    const agent = spawn(process.execPath, ['-e', runsLines], {
      env: { ...process.env, STATEPET_HOME: home },
      detached: true,
    });
    onTestFinished(() => process.kill(-agent.pid, 'SIGKILL'));
    const run = (...call) => agent.stdin.write(`${JSON.stringify(call)}\n`);
    for (const seconds of [71, 72])
      for (const event of ['PreToolUse', 'PermissionRequest']) {
        const call = { tool_name: `Bash${seconds}`, tool_input: { command: `cd app && sleep ${seconds}` } };
        run(
          process.execPath,
          [bin, 'hook'],
          payload(event, { ...call, transcript_path: join(transcripts, 'a.jsonl') }),
        );
        await once(agent.stdout, 'data');
      }
    const shown = () => expect.poll(async () => (await viewsAt(url))[0], { timeout: 20_000 });
    await shown().toMatchObject({ tool: 'Bash71' });
    // A process tells its age in whole seconds, so only one that starts a second later is known to be younger.
    const askedBy = Date.now();
    await expect.poll(() => Date.now() - askedBy, { timeout: 5000 }).toBeGreaterThan(1100);
    run('sleep', ['71']);
    await shown().toMatchObject({ standing: 'waiting', tool: 'Bash72' });
    agent.kill('SIGKILL');
    await shown().toMatchObject({ standing: 'ended' });
  });
});
