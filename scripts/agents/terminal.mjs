// A program in a terminal of its own, which tmux provides.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

/** An agent takes keys that come at once for pasted text. */
const KEY_PAUSE_MS = 700;

/** Waits until `holds` is true. `explain` gives the error's message if it never is. */
export async function until(holds, explain, mostMs = 45_000) {
  for (const deadline = Date.now() + mostMs; !(await holds()); await sleep(100))
    if (Date.now() > deadline) throw new Error(await explain());
}

export function openTerminal({ socket, command, cwd, env }) {
  const tmux = (...args) => execFileSync('tmux', ['-u', '-S', socket, ...args], { env, encoding: 'utf8' });
  tmux('new-session', '-d', '-x', '140', '-y', '50', '-c', cwd, `${command}; sleep 600`);
  const screen = () => tmux('capture-pane', '-p').replace(/\n+/g, '\n');

  async function press(...keys) {
    for (const key of keys) {
      await sleep(KEY_PAUSE_MS);
      tmux('send-keys', key);
    }
  }

  return {
    screen,
    press,
    pid: Number(tmux('display-message', '-p', '#{pane_pid}')),
    async type(text) {
      await sleep(KEY_PAUSE_MS);
      tmux('send-keys', '-l', text);
      await press('Enter');
    },
    says: (pattern) =>
      until(
        () => pattern.test(screen()),
        () => `The terminal never said ${pattern}.`,
      ),
    close: () => tmux('kill-server'),
  };
}
