import { parseArgs } from 'node:util';
import { CHARACTERS } from '../../engine/built-ins';
import { findCharacter } from '../cli/named-files';
import { builtFolder, parsePort, SERVE_HELP, SERVE_OPTIONS, serveUntilStopped } from '../serve/command-line';
import { startServer } from '../serve/server';
import { addressFile, readAddress, writeAddress } from './address-file';
import { MOST_BODY_BYTES, watchRoutes } from './routes';
import { createSessions } from './sessions';
import { AGENT_NAMES, hookCommandLine, setupText } from './setup';

const HELP = `Usage: statepet watch [options]

Serves a page with a pet for each session of your coding agent.

      --setup AGENT     only print the hook settings for ${AGENT_NAMES.join(', ')}
      --character FILE  a character file, or one of ${Object.keys(CHARACTERS).join(', ')}
${SERVE_HELP}

The address is kept for \`statepet hook\` in the folder STATEPET_HOME, by default among your application data.`;

/** A watcher that is paused, as by Ctrl+Z, takes the connection and never answers. */
const isWatcher = (address: URL): Promise<boolean> =>
  fetch(new URL('character', address), { method: 'HEAD', signal: AbortSignal.timeout(2000) }).then(
    ({ ok }) => ok,
    (error: Error) => error.name === 'TimeoutError',
  );

export async function watchCommand(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: {
      ...SERVE_OPTIONS,
      setup: { type: 'string' },
      character: { type: 'string', default: 'default' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help || values.setup !== undefined) {
    console.log(values.setup === undefined ? HELP : setupText(values.setup, hookCommandLine(process)));
    return 0;
  }
  const port = parsePort(values.port);
  const character = findCharacter(values.character);
  const running = readAddress();
  if (running && (await isWatcher(running)))
    throw new Error(
      `statepet: a watcher is already running at ${running}\nOpen that, or stop it first. Its process is named in ${addressFile()}`,
    );

  const sessions = createSessions();
  const routes = watchRoutes(sessions, character);
  const server = await startServer({ routes, pageFolder: builtFolder('watch'), maxBodyBytes: MOST_BODY_BYTES, port });
  try {
    const removeAddress = writeAddress(server.url);
    await serveUntilStopped(server, { title: 'Your pets are at', open: !values['no-open'] });
    removeAddress();
  } finally {
    sessions.dispose();
    await server.close();
  }
  return 0;
}
