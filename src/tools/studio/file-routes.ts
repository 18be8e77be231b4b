import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Hono } from 'hono';
import { causeOf } from '../../formats/cause';
import { openCharacterFile } from '../../formats/edit-character';
import { encodingOf } from '../../formats/encoding';
import { readBytes, readCharacterFile } from '../cli/character-file';
import { findDrawing } from '../cli/find-drawing';
import { ChangedError, revisionOf, writeWhole } from '../files/write-whole';
import { draftRoutes } from './draft-routes';

/** The file as it is now. `text` and `revision` are null while it does not exist. */
export interface FileReply {
  readonly path: string;
  readonly name: string;
  readonly text: string | null;
  readonly revision: string | null;
  /** Why a file that exists has no `text`. */
  readonly fault?: string;
}

export interface SaveRequest {
  readonly text: string;
  /** The revision that the changes were made to. */
  readonly revision: string | null;
}

function replyFor(path: string): FileReply {
  const nothing = { path, name: basename(path), text: null, revision: null };
  if (!existsSync(path)) return nothing;
  let revision = 'unreadable';
  try {
    const bytes = readBytes(path);
    revision = revisionOf(bytes);
    // A UTF-8 byte order mark stays in the text, so that a save keeps it.
    const decoder = new TextDecoder(encodingOf(bytes), { fatal: true, ignoreBOM: bytes[0] === 0xef });
    return { ...nothing, revision, text: decoder.decode(bytes) };
  } catch (error) {
    return { ...nothing, revision, fault: causeOf(error) };
  }
}

/** The studio's page, the one file that it may write, and that file's drawing and drafts. No request names a path. */
export function studioRoutes(pageFolder: string, path: string | undefined): Hono {
  const page = readFileSync(join(pageFolder, 'index.html'), 'utf8').replace('<html', '<html data-served');
  return new Hono()
    .get('/*', (context, next) => (/^\/[^/]+\/(index\.html)?$/.test(context.req.path) ? context.html(page) : next()))
    .route('/', draftRoutes(path))
    .get('/file', (context) => {
      const reply = path ? replyFor(path) : null;
      return reply && context.req.query('unless') === `${reply.revision}`
        ? context.body(null, 204)
        : context.json(reply);
    })
    .get('/drawing', (context) => {
      const drawing = path && existsSync(path) && findDrawing(path, readCharacterFile(path));
      return drawing ? context.body(new Uint8Array(drawing.bytes)) : context.body(null, 204);
    })
    .put('/file', async (context) => {
      if (!path) return context.text('The studio was started without a file.', 404);
      const { text, revision } = await context.req.json<SaveRequest>();
      openCharacterFile(basename(path), Buffer.from(text));
      if (revision === 'unreadable') throw new Error(`${replyFor(path).fault}. Move it away, and save again.`);
      writeWhole(path, text, { expected: revision });
      return context.json({ path, name: basename(path), text, revision: revisionOf(text) } satisfies FileReply);
    })
    .onError((error, context) => {
      if (path && error instanceof ChangedError) return context.json(replyFor(path), 409);
      const action = context.req.method === 'PUT' ? 'Nothing was saved' : 'The file could not be read';
      return context.text(`${action}: ${causeOf(error)}`, 422);
    });
}
