import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

/** Imports code that names `statepet` or files of this repository, bundled from the source as it is now. */
export async function importSource(contents) {
  const resolveDir = fileURLToPath(new URL('..', import.meta.url));
  // A file, unlike a data URL, keeps stack traces and profiles readable.
  const folder = mkdtempSync(join(tmpdir(), 'statepet-'));
  const outfile = join(folder, 'source.mjs');
  try {
    buildSync({ stdin: { contents, resolveDir }, bundle: true, format: 'esm', outfile });
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The milliseconds of CPU time that the work takes, on all threads. */
export function cpuMs(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
