// The built `statepet watch`, and what its page is sent.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';

/** One word for what a card shows. */
export function wordFor(view) {
  if (view?.standing === 'busy') return view.variant ?? view.status;
  if (view?.standing === 'done') return view.quiet ? 'quiet' : view.running ? 'running' : 'done';
  return view?.standing ?? 'nothing';
}

export async function startWatcher(env, onWord) {
  const child = spawn(process.execPath, ['dist/cli.js', 'watch', '--no-open'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [url] = /http:\S+/.exec((await once(child.stdout, 'data'))[0]);
  const [response] = await once(get(`${url}sessions`), 'response');
  createInterface({ input: response })
    .on('line', (line) => line.startsWith('data: ') && onWord(wordFor(JSON.parse(line.slice(6))[0])))
    .on('error', () => {});
  return {
    url,
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
