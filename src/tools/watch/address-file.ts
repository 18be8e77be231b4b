import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where a running watcher leaves its address for `statepet hook`. The address holds the token. */
export const addressFile = (): string =>
  resolve(process.env.STATEPET_HOME || envPaths('statepet', { suffix: '' }).data, 'watch.json');

/** The address of the watcher, if the process that wrote it still runs. */
export function readAddress(): URL | undefined {
  try {
    const { pid, url } = JSON.parse(readFileSync(addressFile(), 'utf8'));
    // Signal 0 only asks whether the process exists. After a crash, another program may have taken the port.
    process.kill(pid, 0);
    const address = new URL(url);
    return address.hostname === '127.0.0.1' ? address : undefined;
  } catch {
    return undefined;
  }
}

/** Returns a function that removes the file, unless a later watcher has replaced it. */
export function writeAddress(url: string): () => void {
  const file = addressFile();
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // Only a new file is given the mode.
    rmSync(file, { force: true });
    writeFileSync(file, JSON.stringify({ pid: process.pid, url }), { mode: 0o600, flag: 'wx' });
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`statepet: cannot write ${file} (${code}). Set STATEPET_HOME to a folder of your own.`, { cause });
  }
  return () => {
    if (readAddress()?.href === url) rmSync(file, { force: true });
  };
}
