import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readCharacterFile } from '../cli/character-file';
import { shellWord } from '../cli/shell-word';
import { builtFolder, parsePort, SERVE_HELP, SERVE_OPTIONS, serveUntilStopped } from '../serve/command-line';
import { type LocalServer, startServer } from '../serve/server';
import { studioRoutes } from './file-routes';

const USAGE = `Usage: statepet studio [FILE] [options]

Serves the studio on this machine. Save writes FILE, a character's JSON, and no other file.
A FILE that does not exist is created at the first save. Without one, the studio downloads instead.

${SERVE_HELP}`;

/** Room for the largest draft, with every quote and line end in it escaped. */
const MAX_BODY_BYTES = 96 * 2 ** 20;

/** Refuses, before anything is served, a file that the studio could not open or would damage. */
function checkFile(file: string): void {
  if (/\.(svgz?|a?png|jpe?g|webp|gif|ps[db])$/i.test(file)) {
    const output = file.replace(/\.\w+$/, '.json');
    throw new Error(
      `statepet: ${file} is a drawing, and the studio saves characters. Drop the drawing on the page of: statepet studio ${shellWord(output)}`,
    );
  }
  if (existsSync(file)) readCharacterFile(file);
  else if (!existsSync(dirname(file))) throw new Error(`statepet: the folder ${dirname(file)} does not exist`);
}

export function startStudio(options: { file?: string; port?: number; pageFolder: string }): Promise<LocalServer> {
  const { file, port, pageFolder } = options;
  if (file) checkFile(file);
  return startServer({
    routes: studioRoutes(pageFolder, file && resolve(file)),
    pageFolder,
    maxBodyBytes: MAX_BODY_BYTES,
    port,
  });
}

export async function studioCommand(args: string[]): Promise<number> {
  const options = { ...SERVE_OPTIONS, help: { type: 'boolean', short: 'h' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help || positionals.length > 1) {
    console[values.help ? 'log' : 'error'](USAGE);
    return values.help ? 0 : 2;
  }
  const server = await startStudio({
    file: positionals[0],
    port: parsePort(values.port),
    pageFolder: builtFolder('studio'),
  });
  await serveUntilStopped(server, { title: 'The studio is at', open: !values['no-open'] });
  return 0;
}
