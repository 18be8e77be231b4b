// What is done to each agent, and what the watcher must show.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const DIALOG = /Do you want to proceed|Would you like to run|Allow execution/;
const ALL = ['claude', 'codex', 'gemini'];

async function askedFor(play, { terminal, shows }) {
  await terminal.type(play);
  await terminal.says(DIALOG);
  await shows('waiting');
}

/** `finishes` is how many times the scene may celebrate, and `byHooksAlone` where that differs with no transcript. */
export const SCENES = [
  {
    name: 'a start with no warning',
    agents: ['codex'],
    finishes: 0,
    async play({ terminal }) {
      await terminal.press('F2');
      await terminal.says(/No warnings/);
      await terminal.press('Escape');
    },
  },
  {
    name: 'a turn',
    agents: ALL,
    finishes: 1,
    async play({ terminal, shows }) {
      await terminal.type('play-read');
      await shows('done');
    },
  },
  {
    name: 'a question, a restart of the watcher, and a grant',
    agents: ALL,
    finishes: 1,
    async play(stage) {
      await askedFor('play-ask', stage);
      await stage.restart();
      await stage.stays('waiting');
      await stage.terminal.press('Enter');
      await stage.shows('working', { liveOnly: stage.agent !== 'claude' });
      await stage.shows('done');
    },
  },
  {
    name: 'a denial, beside a call that needs no permission',
    agents: ALL,
    finishes: 0,
    async play(stage) {
      await askedFor('play-two', stage);
      await stage.stays('waiting');
      await stage.terminal.press('Escape');
      await stage.shows(stage.agent === 'gemini' ? 'quiet' : 'ready');
    },
  },
  {
    name: 'a denial',
    agents: ALL,
    finishes: 0,
    async play(stage) {
      await askedFor('play-ask', stage);
      await stage.terminal.press('Escape');
      await stage.shows('ready');
    },
  },
  {
    name: 'Esc while the model thinks',
    agents: ALL,
    finishes: 0,
    async play({ terminal, shows, stays }) {
      await terminal.type('play-slow');
      await stays('thinking');
      await terminal.press('Escape');
      await shows('ready');
      await terminal.press('C-u');
    },
  },
  {
    name: 'an error of the API',
    agents: ALL,
    finishes: 0,
    async play({ terminal, stays }) {
      await terminal.type('play-error');
      await stays('failed');
    },
  },
  {
    name: 'a turn while no watcher runs',
    agents: ALL,
    finishes: 1,
    async play({ terminal, shows, restart }) {
      await restart(async () => {
        await terminal.type('play-plain');
        await sleep(5000);
      });
      await shows('done');
    },
  },
  {
    name: 'a last call that fails',
    // Codex's hook does not give a command's exit code.
    byHooksAlone: { codex: 1 },
    agents: ALL,
    finishes: 0,
    async play({ terminal, shows }) {
      await terminal.type('play-broken');
      await shows('quiet');
    },
  },
  {
    name: 'a command that fails',
    byHooksAlone: { codex: 1 },
    agents: ALL,
    finishes: 0,
    async play(stage) {
      await askedFor('play-exit', stage);
      await stage.terminal.press('Enter');
      await stage.shows('quiet');
    },
  },
  {
    name: 'a subagent that outlives its turn',
    agents: ['claude'],
    finishes: 1,
    async play({ terminal, stays }) {
      await terminal.type('play-delegate');
      await stays('delegating');
      await stays('done');
    },
  },
  {
    name: 'a subagent that fails',
    agents: ['codex'],
    finishes: 1,
    async play({ terminal, stays }) {
      await terminal.type('play-doomed');
      await stays('done');
    },
  },
  {
    name: "a subagent's question, and its grant",
    agents: ['claude', 'codex'],
    finishes: 1,
    async play(stage) {
      await stage.terminal.type('play-entrust');
      await stage.stays('waiting');
      await stage.terminal.says(DIALOG);
      await stage.terminal.press('Enter');
      await stage.shows('delegating', { liveOnly: true });
      await stage.stays('done', { liveOnly: stage.agent === 'codex' });
    },
  },
  {
    name: 'a compaction that fails',
    agents: ['claude', 'codex'],
    finishes: 0,
    async play({ terminal, model, stays }) {
      model.next = () => ({ status: 400 });
      await terminal.type('/compact');
      await stays('ready');
    },
  },
  {
    name: 'a compaction that is cancelled',
    agents: ['claude', 'codex'],
    finishes: 0,
    async play({ agent, terminal, model, stays }) {
      model.next = () => ({ pauseMs: 60_000 });
      await terminal.type('/compact');
      await stays('compacting');
      await terminal.press('Escape');
      await stays('ready', { liveOnly: agent === 'claude' });
      await terminal.press('C-u');
    },
  },
  {
    name: 'a compaction',
    agents: ['claude', 'codex'],
    finishes: 0,
    async play({ terminal, model, shows }) {
      model.next = () => ({ pauseMs: 3000, text: 'A summary.' });
      await terminal.type('/compact');
      await shows('compacting');
      await shows('ready');
    },
  },
  {
    name: 'a server left running',
    // In Codex's hooks, this looks like a call that was refused.
    byHooksAlone: { codex: 0 },
    agents: ['claude', 'codex'],
    finishes: 1,
    async play({ terminal, stays }) {
      await terminal.type('play-server');
      await stays('running');
    },
  },
  {
    name: 'a request that a model reviews',
    agents: ['codex-reviewed'],
    finishes: 1,
    async play({ terminal, model, shows, words }) {
      const verdict = { pauseMs: 3000, text: '{"outcome":"allow","risk_level":"low","rationale":"Harmless."}' };
      model.next = (body) => (body.includes('risk_level') ? verdict : undefined);
      await terminal.type('play-ask');
      await shows('done');
      assert(!words.includes('waiting'), 'Nobody was asked.');
    },
  },
  {
    name: 'a kill while it asks',
    agents: ALL,
    finishes: 0,
    async play(stage) {
      await askedFor('play-ask', stage);
      stage.killAgent();
      await stage.shows('ended', { liveOnly: true });
    },
  },
];
