import { homeFolder } from '../home';
import { readHookEvent } from './event';
import { postLetter } from './inbox';
import { originOf } from './origin';

const HELP = `Usage: statepet hook < PAYLOAD

Leaves one hook event of a coding agent for the watcher, whether or not that runs. It always succeeds.
\`statepet watch --install AGENT\` adds the hooks that run it.`;

/** A payload may hold a whole file, or all that a tool printed. A longer one is dropped. */
const MOST_BYTES = 64 * 2 ** 20;
/** How long a pause in the input counts as its end, for a caller that never closes it. */
const INPUT_PAUSE_MS = 1000;

/** Reads to the end even past the limit, because an agent's write to a closed pipe would fail. */
function readInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(pause);
      process.stdin.destroy();
      resolve(length > MOST_BYTES ? '' : new TextDecoder().decode(Buffer.concat(chunks)));
    };
    const pause = setTimeout(finish, INPUT_PAUSE_MS);
    process.stdin.on('end', finish).on('error', finish);
    process.stdin.on('data', (chunk: Buffer) => {
      pause.refresh();
      length += chunk.length;
      if (length <= MOST_BYTES) chunks.push(chunk);
    });
  });
}

export async function hookCommand(args: string[], home = homeFolder()): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(HELP);
    return 0;
  }
  try {
    // On Windows, Cursor's payload may start with two byte-order marks, which count as white space here.
    const payload = JSON.parse((await readInput()).trimStart());
    // Cursor, which also runs Claude Code's hooks, takes empty output for a failure. This answer decides nothing.
    if (payload.cursor_version || payload.conversation_id) console.log('{}');
    const event = readHookEvent(payload);
    if (event) postLetter(home, { version: 1, at: Date.now(), event, origin: originOf(payload.transcript_path, home) });
  } catch {
    // An agent acts on what a hook prints and on its exit code, so no fault may show in either.
  }
  return 0;
}
