// Plays the scenes with one agent. `run.mjs` starts this, apart from the network and from other processes.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AGENTS } from './agents.mjs';
import { startModel } from './mock-model.mjs';
import { startRecorder } from './recorder.mjs';
import { SCENES } from './scenes.mjs';
import { openTerminal, until } from './terminal.mjs';
import { startWatcher } from './watcher.mjs';

/** Longer than the watcher takes to look for other evidence. */
const STAY_MS = 2500;

const [name, modules, root, recording] = process.argv.slice(2);
const [home, project] = [join(root, 'home'), join(root, 'shop')];
const model = await startModel(project);
const agent = AGENTS[name]({ modules, project, url: model.url });
for (const [file, text] of Object.entries({ ...agent.files, '../shop/notes.txt': 'Some notes.' })) {
  mkdirSync(dirname(join(home, file)), { recursive: true });
  writeFileSync(join(home, file), text);
}

const env = { PATH: process.env.PATH, HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8' };
execFileSync(process.execPath, ['dist/cli.js', 'watch', '--install', name.split('-')[0], '--yes'], { env });
const recorder = startRecorder(root);
const settings = JSON.parse(readFileSync(join(home, agent.settings), 'utf8'));
for (const [{ hooks }] of Object.values(settings.hooks)) hooks.push({ ...hooks[0], command: recorder.command });
writeFileSync(join(home, agent.settings), JSON.stringify(settings));

/** What the page was sent in this scene. */
const words = [];
let word;
function onWord(next) {
  if (next !== word) words.push(next);
  word = next;
}
let watcher = await startWatcher(env, onWord);
const terminal = openTerminal({
  socket: join(root, 'tmux'),
  command: agent.command,
  cwd: project,
  env: { ...env, ...agent.env },
});

function descendantsOf(pid) {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).trim().split('\n');
  const children = rows.map((row) => row.trim().split(/ +/).map(Number)).filter(([, parent]) => parent === pid);
  return children.flatMap(([child]) => [child, ...descendantsOf(child)]);
}

const stage = {
  ...{ agent: name, terminal, model, words },
  /** `liveOnly` marks what is told by evidence that is not recorded, such as a process. */
  async shows(wanted, { liveOnly } = {}) {
    await until(
      () => words.length && word === wanted,
      () => `The watcher never showed "${wanted}".`,
      30_000,
    );
    if (!liveOnly) recorder.note({ shows: wanted });
  },
  async stays(wanted, options) {
    await stage.shows(wanted, options);
    await sleep(STAY_MS);
    assert.equal(word, wanted);
    await stage.shows(wanted, options);
  },
  async restart(meanwhile) {
    const { url } = watcher;
    await watcher.kill();
    await meanwhile?.();
    word = undefined;
    watcher = await startWatcher(env, onWord);
    assert.equal(watcher.url, url);
  },
  killAgent() {
    // One of them may have ended by itself meanwhile, which this command passes over.
    spawnSync('kill', ['-KILL', ...descendantsOf(terminal.pid).map(String)]);
  },
};

if (agent.trusts) {
  await terminal.says(agent.trusts);
  await terminal.press('Down', 'Enter');
}
await terminal.says(agent.ready);
await sleep(STAY_MS);

let failures = 0;
for (const { name: scene, finishes, byHooksAlone, play } of SCENES.filter(({ agents }) => agents.includes(name))) {
  words.length = 0;
  model.next = undefined;
  recorder.note({ scene, finishes: byHooksAlone?.[name] ?? finishes });
  try {
    await play(stage);
    assert.equal(
      words.filter((each) => each === 'done' || each === 'running').length,
      finishes,
      'The number of finishes is wrong.',
    );
    console.log(`ok    ${name}: ${scene}: ${words.join(' ')}`);
  } catch (error) {
    failures++;
    console.log(`FAIL  ${name}: ${scene}: ${words.join(' ')}\n${error.message}\n${terminal.screen().slice(-1200)}`);
  }
}
if (recording) recorder.save(recording);
process.exit(failures ? 1 : 0);
