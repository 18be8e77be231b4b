// Replays what the real agents sent in `npm run test:agents -- --record`.
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { hooks } from 'statepet/agents';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { AGENTS } from '../../../scripts/agents/agents.mjs';
import { wordFor } from '../../../scripts/agents/watcher.mjs';
import { readHookEvent } from '../../../src/tools/watch/hook/event';
import { postLetter } from '../../../src/tools/watch/hook/inbox';
import { originOf } from '../../../src/tools/watch/hook/origin';
import { startWatcher } from '../../../src/tools/watch/watcher';
import { follow } from '../../adapters/sources/agents/support';

const entriesOf = (agent) =>
  readFileSync(`test/tools/watch/fixtures/${agent}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe.each(Object.keys(AGENTS))('%s', (agent) => {
  it('is shown as it was live, by a watcher that is started anew at each look', () => {
    const entries = entriesOf(agent);
    const root = mkdtempSync(join(tmpdir(), 'statepet-replay-'));
    const home = join(root, 'statepet');
    vi.useFakeTimers({ now: entries[0].at });
    onTestFinished(() => {
      vi.useRealTimers();
      rmSync(root, { recursive: true });
    });
    const transcript = entries.find(({ hook }) => hook?.transcript_path).hook.transcript_path.replace('/ROOT', root);
    mkdirSync(dirname(transcript), { recursive: true });

    let scene;
    for (const [index, { at, hook, line, shows, ...rest }] of entries.entries()) {
      // Each entry gets a time of its own, since one process writes all the letters here.
      vi.setSystemTime(Math.max(at, Date.now() + 1));
      scene = rest.scene ?? scene;
      if (line) appendFileSync(transcript, `${JSON.stringify(line)}\n`);
      if (hook)
        postLetter(home, {
          version: 1,
          at: Date.now(),
          event: readHookEvent(hook),
          origin: originOf(transcript, home),
        });
      if (!shows) continue;
      const watcher = startWatcher(home);
      vi.advanceTimersByTime(0);
      expect([scene, index, wordFor(watcher.sessions.list()[0])]).toEqual([scene, index, shows]);
      watcher.stop();
    }
  });

  it("makes an app's pet celebrate each finish once, and nothing else", () => {
    const { run, wait, driver } = follow(hooks);
    const scenes = [];
    const celebrations = () =>
      driver.trace.filter(({ pose }, i, all) => pose === 'celebrate' && all[i - 1].pose !== pose).length;
    let now;
    for (const { at, hook, scene, finishes } of entriesOf(agent)) {
      wait(scene ? 10_000 : at - (now ?? at));
      now = at;
      if (scene) scenes.push({ scene, finishes, before: celebrations() });
      if (hook) run.push(hook);
    }
    wait(10_000);
    expect(scenes.map(({ scene, before }, i) => [scene, (scenes[i + 1]?.before ?? celebrations()) - before])).toEqual(
      scenes.map(({ scene, finishes }) => [scene, finishes]),
    );
  });
});
