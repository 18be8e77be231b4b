import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CHARACTERS } from '../../engine/built-ins';
import { findCharacter } from '../cli/named-files';
import { builtFolder, parsePort, SERVE_HELP, SERVE_OPTIONS, serveUntilStopped } from '../serve/command-line';
import { type LocalServer, type ServerOptions, startServer } from '../serve/server';
import { isAlive } from './evidence/processes';
import { homeFolder } from './home';
import { AGENT_NAMES, agentNamed } from './install/agents';
import { changeSettings, printSetup } from './install/command';
import { hasLauncher, writeLauncher } from './install/launcher';
import { MOST_BODY_BYTES, watchRoutes } from './routes';
import { ADDRESS_FILE, readStored, writeStored } from './stored';
import { startWatcher } from './watcher';

const HELP = `Usage: statepet watch [options]

Serves a page with a pet for each session of your coding agent.

      --install AGENT   add the hooks to the settings of ${AGENT_NAMES.join(', ')}
      --uninstall AGENT remove them
  -y, --yes             do either without asking
      --setup AGENT     print the hooks, to add them yourself
      --character FILE  a character file, or one of ${Object.keys(CHARACTERS).join(', ')}
${SERVE_HELP.replace('any free one', 'the last one used')}

Sessions and the address are kept in the folder STATEPET_HOME, by default among your application data.`;

const OPTIONS = {
  ...SERVE_OPTIONS,
  install: { type: 'string' },
  uninstall: { type: 'string' },
  setup: { type: 'string' },
  yes: { type: 'boolean', short: 'y', default: false },
  character: { type: 'string', default: 'default' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** A watcher that is paused, as by Ctrl+Z, takes the connection and never answers. */
const isWatcher = (address: string): Promise<boolean> =>
  fetch(`${address}character`, { method: 'HEAD', signal: AbortSignal.timeout(2000) }).then(
    ({ ok }) => ok,
    (error: Error) => error.name === 'TimeoutError',
  );

/** Serves at the address of last time, so that an open tab finds the watcher again. */
async function serveAgain(options: ServerOptions, lastUrl: string | undefined): Promise<LocalServer> {
  if (!lastUrl) return startServer(options);
  const last = new URL(lastUrl);
  const port = options.port ?? Number(last.port || 80);
  return startServer({ ...options, port, token: last.pathname.slice(1, -1) }).catch((error) => {
    if (options.port !== undefined) throw error;
    console.error(`statepet: port ${port} is taken now, so the address is a new one.`);
    // The token is new too, since an open tab has been sending the old one to whatever has that port.
    return startServer(options);
  });
}

async function serve(values: { character: string; port?: string; 'no-open'?: boolean }): Promise<void> {
  const port = parsePort(values.port) || undefined;
  const character = findCharacter(values.character);
  const home = homeFolder();
  const addressFile = join(home, 'watch.json');
  const last = readStored(addressFile, ADDRESS_FILE);
  if (last?.pid && isAlive(last.pid) && (await isWatcher(last.url)))
    throw new Error(
      `statepet: a watcher is already running at ${last.url}\nOpen that, or stop it first. Its process is ${last.pid}.`,
    );

  // The hooks then run this release, with this Node.
  if (hasLauncher(home)) writeLauncher(home);
  const watcher = startWatcher(home);
  let server: LocalServer | undefined;
  try {
    const routes = watchRoutes(watcher.sessions, character);
    server = await serveAgain(
      { routes, pageFolder: builtFolder('watch'), maxBodyBytes: MOST_BODY_BYTES, port },
      last?.url,
    );
    writeStored(addressFile, { url: server.url, pid: process.pid });
    await serveUntilStopped(server, { title: 'Your pets are at', open: !values['no-open'] });
    writeStored(addressFile, { url: server.url });
  } finally {
    watcher.stop();
    await server?.close();
  }
}

export async function watchCommand(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const { install, uninstall, setup, yes } = values;
  if ([install, uninstall, setup].filter((agent) => agent !== undefined).length > 1)
    throw new Error('statepet: give only one of --install, --uninstall and --setup.');
  if (values.help) console.log(HELP);
  else if (install !== undefined) return changeSettings(agentNamed('--install', install), { install: true, yes });
  else if (uninstall !== undefined)
    return changeSettings(agentNamed('--uninstall', uninstall), { install: false, yes });
  else if (setup !== undefined) printSetup(agentNamed('--setup', setup));
  else await serve(values);
  return 0;
}
