// Runs the real Claude Code, Codex and Gemini CLI against a mock model, and checks what `statepet watch` shows of them.
// It needs Linux, tmux, ip and unshare. Each agent gets a home of its own, and a network with nothing but loopback.
//
//   npm run test:agents [-- --record] [-- claude codex codex-reviewed gemini]
//
// --record rewrites the recordings that the tests replay. AGENTS_FOLDER is where the agents are installed.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { AGENTS, PACKAGES } from './agents.mjs';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));

const { values, positionals } = parseArgs({ options: { record: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(AGENTS, name));
if (unknown) throw new Error(`There is no agent ${unknown}. Choose from ${Object.keys(AGENTS).join(', ')}.`);

const folder = resolve(process.env.AGENTS_FOLDER ?? 'node_modules/.cache/agents');
mkdirSync(folder, { recursive: true });
execFileSync(
  'npm',
  ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--prefer-offline', ...PACKAGES],
  { stdio: 'inherit' },
);

// With process ids of its own, all that an agent has started ends with the run, and that includes Codex's daemons.
const APART = ['--map-root-user', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
for (const name of positionals.length ? positionals : Object.keys(AGENTS)) {
  const recording = values.record ? [`test/tools/watch/fixtures/${name}.jsonl`] : [];
  const root = mkdtempSync(join(tmpdir(), 'agent-'));
  const command = [process.execPath, 'scripts/agents/play.mjs', name, join(folder, 'node_modules'), root, ...recording];
  const { status, error } = spawnSync(
    'unshare',
    [...APART, 'sh', '-c', 'ip link set lo up && "$@"; exit $?', 'sh', ...command],
    { stdio: 'inherit' },
  );
  if (error) throw error;
  if (status === 0) rmSync(root, { recursive: true });
  else {
    console.log(`The home and the hooks' log of ${name} are kept in ${root}`);
    process.exitCode = 1;
  }
}
