import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Hono } from 'hono';
import { causeOf } from '../../formats/cause';
import { openCharacterFile } from '../../formats/edit-character';
import { encodingOf } from '../../formats/encoding';
import { readBytes } from '../cli/character-file';
import { ChangedError, revisionOf, writeWhole } from '../files/write-whole';

/** The file as it is now. `text` and `revision` are null while it does not exist. */
export interface FileReply {
  readonly path: string;
  readonly name: string;
  readonly text: string | null;
  readonly revision: string | null;
}

export interface SaveRequest {
  readonly text: string;
  /** The revision that the changes were made to. */
  readonly revision: string | null;
}

function replyFor(path: string): FileReply {
  const bytes = existsSync(path) ? readBytes(path) : null;
  // A UTF-8 byte order mark stays in the text, so that a save keeps it.
  const text = bytes && new TextDecoder(encodingOf(bytes), { fatal: true, ignoreBOM: bytes[0] === 0xef }).decode(bytes);
  return { path, name: basename(path), text, revision: bytes && revisionOf(bytes) };
}

/** The studio's page, and the one file that it may read and write. No request names a path. */
export function studioRoutes(pageFolder: string, path: string | undefined): Hono {
  const page = readFileSync(join(pageFolder, 'index.html'), 'utf8').replace('<html', '<html data-served');
  return new Hono()
    .get('/*', (context, next) => (/^\/[^/]+\/(index\.html)?$/.test(context.req.path) ? context.html(page) : next()))
    .get('/file', (context) => context.json(path ? replyFor(path) : null))
    .put('/file', async (context) => {
      if (!path) return context.text('The studio was started without a file.', 404);
      const { text, revision } = await context.req.json<SaveRequest>();
      openCharacterFile(basename(path), Buffer.from(text));
      writeWhole(path, text, { expected: revision });
      return context.json({ path, name: basename(path), text, revision: revisionOf(text) } satisfies FileReply);
    })
    .onError((error, context) => {
      if (path && error instanceof ChangedError) return context.json(replyFor(path), 409);
      const action = context.req.method === 'PUT' ? 'Nothing was saved' : 'The file could not be read';
      return context.text(`${action}: ${causeOf(error)}`, 422);
    });
}
