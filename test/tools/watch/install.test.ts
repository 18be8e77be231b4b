import { spawn } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { AGENT_NAMES, agentNamed } from '../../../src/tools/watch/install/agents';
import { hookCommandLine } from '../../../src/tools/watch/install/launcher';
import { withHooks, withoutHooks } from '../../../src/tools/watch/install/settings';
import { finish, newHome, payload, start, useBuild } from './built';

useBuild();

const COMMAND = hookCommandLine("/home/o'neil & co/statepet", 'linux');
const claude = agentNamed('', 'claude');
const OWN = {
  model: 'opus',
  hooks: { Stop: [{ hooks: [{ type: 'command', command: 'say done' }] }] },
  env: { N: '1.0' },
};
const FILES = {
  empty: '{}\n',
  'two spaces': `${JSON.stringify(OWN, null, 2)}\n`,
  'tabs, CRLF and a byte-order mark': `\ufeff${JSON.stringify(OWN, null, '\t').replaceAll('\n', '\r\n')}`,
  'one line': JSON.stringify(OWN),
  comments: '// Mine\n{\n  "big": 12345678901234567890, /* a */\n  "list": [1,2] // last\n}\n',
  'comments among hooks': '{\n  "hooks": {\n    // None yet\n  }\n}\n',
};

describe.each(Object.entries(FILES))('settings: %s', (_, text) => {
  it.each(AGENT_NAMES)('gain the hooks of %s once, and are as before without them', (name) => {
    const agent = agentNamed('', name);
    const added = withHooks(text, agent, COMMAND);
    const errors = [];
    const { hooks } = parse(added.trimStart(), errors);
    expect(errors).toEqual([]);
    for (const event of agent.events) expect(hooks[event].at(-1)).toEqual(agent.entry(event, COMMAND));
    expect(withHooks(added, agent, COMMAND)).toBe(added);
    if (!agent.fields) expect(withoutHooks(added)).toBe(text);
    expect(parse(withoutHooks(added).trimStart())).toEqual({ ...parse(text.trimStart()), ...agent.fields });
  });
});

it("replaces the hooks that name Node and the package, and keeps the user's own beside them", () => {
  const own = ['say done', 'make lint && npx statepet hook'].map((command) => ({ command }));
  const old = ['/old/node /npx/.bin/statepet hook', 'node "C:/a b/statepet/dist/cli.js" hook'].map((command) => ({
    command,
  }));
  const text = JSON.stringify({ hooks: { Stop: [{ hooks: [old[0], ...own] }], Setup: [{ hooks: [old[1]] }] } });
  const { hooks } = JSON.parse(withHooks(text, claude, COMMAND));
  expect(hooks.Stop).toEqual([{ hooks: own }, claude.entry('Stop', COMMAND)]);
  expect(hooks.Setup).toBeUndefined();
});

it.each([
  ['{\n"a": 1,\n}', 'line 3'],
  ['[]', 'a JSON object'],
  ['{"hooks": []}', '"hooks" is not an object'],
  ['{"hooks": {"Stop": {}}}', '"Stop" is not an array'],
  ['{"hooks": {}, "hooks": {}}', 'twice'],
])('refuses %j', (text, why) => expect(() => withHooks(text, claude, COMMAND)).toThrow(why));

describe.runIf(process.platform !== 'win32')('statepet watch --install', () => {
  function answering(answer, home, ...args) {
    const child = start(home, 'watch', ...args);
    child.stdin.end(answer);
    return finish(child);
  }

  it('shows the change, asks, and keeps a link and its permissions', async () => {
    const home = newHome();
    const [file, real] = [join(dirname(home), '.claude/settings.json'), join(dirname(home), 'real.json')];
    mkdirSync(dirname(file));
    writeFileSync(real, FILES['two spaces']);
    chmodSync(real, 0o640);
    symlinkSync(real, file);
    for (const answer of ['', 'n\n']) {
      const { code, out } = await answering(answer, home, '--install', 'claude');
      expect([code, readFileSync(file, 'utf8'), existsSync(home)]).toEqual([1, FILES['two spaces'], false]);
      expect(out).toMatch(/^\+ +"PermissionRequest"/m);
    }
    expect((await answering('y\n', home, '--install', 'claude')).code).toBe(0);
    expect((await answering('', home, '--install', 'claude')).out).toContain('has the hooks already');
    expect([lstatSync(file).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o640]);
    expect((await answering('', home, '--uninstall', 'claude', '--yes')).code).toBe(0);
    expect(readFileSync(file, 'utf8')).toBe(FILES['two spaces']);
  });

  it('adds a hook that needs neither the package, nor that Node, nor STATEPET_HOME', async () => {
    const home = join(newHome(), "o'neil $x");
    await answering('', home, '--install', 'codex', '--yes');
    const { hooks } = JSON.parse(readFileSync(join(dirname(home), '.codex/hooks.json'), 'utf8'));
    const launcher = join(home, 'statepet-hook');
    writeFileSync(launcher, readFileSync(launcher, 'utf8').replace(process.execPath, '/gone/node'));
    const child = spawn('/bin/sh', ['-c', hooks.Stop[0].hooks[0].command], {
      env: { PATH: dirname(process.execPath) },
    });
    child.stdin.end(payload('Stop'));
    expect(await finish(child)).toEqual({ code: 0, out: '', err: '' });
    expect(readdirSync(join(home, 'inbox'))).toHaveLength(1);
  });
});
