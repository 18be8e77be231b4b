import { fileURLToPath } from 'node:url';
import open from 'open';
import { check } from '../../check';
import type { LocalServer } from './server';

/** For `parseArgs`: the options of every command that serves a page. */
export const SERVE_OPTIONS = { port: { type: 'string' }, 'no-open': { type: 'boolean' } } as const;

export const SERVE_HELP = `      --port N          the port on 127.0.0.1 (default: any free one)
      --no-open         print the address, but do not open the browser`;

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function parsePort(text = '0'): number {
  check(/^\d+$/.test(text) && Number(text) <= 65_535, '--port', 'a whole number from 0 to 65535', text);
  return Number(text);
}

/** The path of `dist/NAME` in the installed package. The build puts this code in `dist/cli/`. */
export const builtFolder = (name: string): string => fileURLToPath(new URL(`../${name}`, import.meta.url));

/** Prints the page's address, opens it if asked, and closes the server when the user stops the command. */
export async function serveUntilStopped(server: LocalServer, options: { title: string; open: boolean }): Promise<void> {
  const stopped = new Promise<void>((resolve) => {
    const stop = () => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
  console.log(`${options.title}: ${server.url}\nPress Ctrl+C to stop.`);
  if (options.open) open(server.url).catch(() => console.error('No browser opened. Open the address yourself.'));
  await stopped;
  await server.close();
}
