import { connect } from 'node:net';
import { readAddress } from './address-file';
import { type HookEvent, summarizePayload } from './hook-event';

const HELP = `Usage: statepet hook < PAYLOAD

Passes one hook event of a coding agent to the running watcher. It prints nothing, and always succeeds.
\`statepet watch --setup AGENT\` prints the settings that run it.`;

/** A payload may hold a whole file, or all that a tool printed. A longer one is dropped. */
const MOST_BYTES = 64 * 2 ** 20;
/** How long a pause in the input counts as its end, for a caller that never closes it. */
const INPUT_PAUSE_MS = 1000;
/** How long a stalled watcher may hold the agent up. It still gets the event, once it goes on. */
const ANSWER_MS = 40;
/** For a watcher so stalled that it takes no more connections. */
const CONNECT_MS = 1000;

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

/**
 * Waits for the answer, so that the watcher has this event before the agent sends the next.
 * The request is written by hand, because `node:http` would add over 10 ms to every step of the agent.
 */
function post({ host, hostname, port, pathname }: URL, event: HookEvent): Promise<void> {
  const body = JSON.stringify(event);
  const head = [`POST ${pathname}hook HTTP/1.1`, `Host: ${host}`, `Content-Length: ${Buffer.byteLength(body)}`];
  return new Promise((resolve) => {
    const socket = connect(Number(port || 80), hostname);
    const hangUp = () => socket.destroy();
    setTimeout(hangUp, CONNECT_MS).unref();
    socket
      .on('data', hangUp)
      .on('error', hangUp)
      .on('close', () => resolve());
    socket.write([...head, '', body].join('\r\n'), () => setTimeout(hangUp, ANSWER_MS).unref());
  });
}

export async function hookCommand(args: string[]): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(HELP);
    return 0;
  }
  try {
    const input = await readInput();
    const watcher = readAddress();
    const event = watcher && summarizePayload(JSON.parse(input));
    if (event) await post(watcher, event);
  } catch {
    // An agent acts on what a hook prints and on its exit code, so no fault may show in either.
  }
  return 0;
}
