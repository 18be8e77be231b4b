// Measures what `statepet hook` adds to Node's own start, with a watcher running. Run `npm run build` first.
//
//   node bench/hook.mjs
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROUNDS = 31;
const bin = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const env = { STATEPET_HOME: mkdtempSync(join(tmpdir(), 'statepet-bench-')) };
const empty = join(env.STATEPET_HOME, 'empty.js');
writeFileSync(empty, '');
const input = JSON.stringify({ hook_event_name: 'PreToolUse', session_id: 'a', tool_name: 'Bash', cwd: '/shop' });

function time(...args) {
  const start = performance.now();
  spawnSync(process.execPath, args, { env, input });
  return performance.now() - start;
}

const watcher = spawn(process.execPath, [bin, 'watch', '--no-open'], { env });
await once(watcher.stdout, 'data');
const rounds = Array.from({ length: ROUNDS }, () => [time(empty), time(bin, 'hook')]);
watcher.kill();
await once(watcher, 'exit');
rmSync(env.STATEPET_HOME, { recursive: true });

const [node, hook] = [0, 1].map((i) => rounds.map((round) => round[i]).sort((a, b) => a - b)[ROUNDS >> 1]);
console.log(`Medians of ${ROUNDS}: Node ${node.toFixed(0)} ms, the hook ${hook.toFixed(0)} ms`);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
