// Measures the longest task of the page of `statepet watch` under a flood of events. Run `npm run build` first.
//
//   node bench/watch.mjs
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchBrowser } from '../scripts/browser.mjs';

const [EVENTS, SESSIONS] = [2000, 100];
const TURN = [
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'PreToolUse',
  'PostToolUse',
  'Stop',
];
const bin = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const env = { STATEPET_HOME: mkdtempSync(join(tmpdir(), 'statepet-bench-')) };
const watcher = spawn(process.execPath, [bin, 'watch', '--no-open'], { env });
const [url] = /http:\S+/.exec((await once(watcher.stdout, 'data'))[0]);
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.goto(url);
  await page.getByText('No sessions yet').waitFor();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'] });
  await page.evaluate(() => performance.mark('flood'));
  for (let i = 0; i < EVENTS; i++) {
    const session = i % SESSIONS;
    const hook_event_name = TURN[(session + Math.floor(i / SESSIONS)) % TURN.length];
    const event = { hook_event_name, session_id: `s${session}`, cwd: `/project-${session}`, tool_name: 'Bash' };
    await fetch(`${url}hook`, { method: 'POST', body: JSON.stringify(event) });
  }
  await page.waitForTimeout(10_000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.find(({ name }) => name === 'flood');
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid);
  const longest = (key) => Math.round(tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000);
  // On a busy machine, a task's time by the clock includes the time for which other programs had the core.
  console.log(`The longest task: ${longest('tdur')} ms of CPU, ${longest('dur')} ms by the clock`);
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  watcher.kill();
  await once(watcher, 'exit');
  rmSync(env.STATEPET_HOME, { recursive: true });
}
