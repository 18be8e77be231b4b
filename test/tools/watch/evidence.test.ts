// Evidence that the recordings of the real agents do not hold.
import { appendFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { wordFor } from '../../../scripts/agents/watcher.mjs';
import { hasMark, markCommand } from '../../../src/tools/watch/evidence/command-mark';
import { readHookEvent } from '../../../src/tools/watch/hook/event';
import { postLetter } from '../../../src/tools/watch/hook/inbox';
import { startWatcher } from '../../../src/tools/watch/watcher';

function watchAgent(agent, transcripts) {
  vi.useFakeTimers();
  const home = mkdtempSync(join(tmpdir(), 'statepet-evidence-'));
  const watcher = startWatcher(home);
  onTestFinished(() => {
    watcher.stop();
    vi.useRealTimers();
    rmSync(home, { recursive: true });
  });
  const origin = { agent, transcripts, pid: 7, pidSpace: -1 };
  function shownAfter(ms) {
    vi.advanceTimersByTime(ms);
    return wordFor(watcher.sessions.list()[0]);
  }
  return {
    shownAfter,
    send(hook_event_name, more) {
      postLetter(home, {
        version: 1,
        at: Date.now(),
        event: readHookEvent({ hook_event_name, session_id: 'a', ...more }),
        origin,
      });
      return shownAfter(1000);
    },
    write(path, line) {
      mkdirSync(dirname(join(home, path)), { recursive: true });
      appendFileSync(join(home, path), `${JSON.stringify({ timestamp: new Date(), ...line })}\n`);
    },
  };
}

it.each([
  ['ends well', {}, 'done'],
  ['fails', { error: {} }, 'ready'],
])("follows a subagent that outlives Codex's turn, and %s", (_, ending, word) => {
  const { send, write, shownAfter } = watchAgent('codex', 'sessions');
  const file = 'sessions/2026/01/02/rollout-1-x.jsonl';
  write(file, { payload: { type: 'task_started' } });
  send('UserPromptSubmit');
  send('SubagentStart', { agent_id: 'x' });
  expect([send('Stop'), shownAfter(60_000)]).toEqual(['delegating', 'delegating']);
  if (!ending.error) send('SubagentStop', { agent_id: 'x' });
  write(file, { payload: { type: 'task_complete', ...ending } });
  expect(shownAfter(5000)).toBe(word);
});

it('ends a cancelled compaction once Claude Code is back at its prompt', () => {
  const { send, write, shownAfter } = watchAgent('claude', 'projects');
  expect(send('PreCompact', { trigger: 'manual' })).toBe('compacting');
  write('sessions/7.json', { sessionId: 'a', status: 'idle', statusUpdatedAt: Date.now() });
  expect(shownAfter(1000)).toBe('ready');
});

it.each([
  ['cd app && npm test', 'npm test', true],
  ['pytest -k "a b"', '/usr/bin/python3 /venv/bin/pytest -k a b', true],
  ['make\nmake install', 'bash -c set -e; ( make make install ) ; exit $?', true],
  ['npm test', 'npm run build', false],
])('knows the command %j in the process %j: %s', (command, line, known) =>
  expect(hasMark(line, markCommand(command))).toBe(known),
);
