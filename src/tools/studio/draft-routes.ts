import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Hono } from 'hono';
import { causeOf } from '../../formats/cause';
import { revisionOf, writeWhole } from '../files/write-whole';
import { homeFolder, PRIVATE_FILE, PRIVATE_FOLDER } from '../watch/home';

const ONE = '/drafts/:id{[a-z0-9]+}';

/** Each browser tab's unsaved work on a file. It is kept by the file's path, but out of the user's project. */
export function draftRoutes(path: string | undefined): Hono {
  const key = path ? revisionOf(join(realpathSync(dirname(path)), basename(path))) : 'no-file';
  const folder = join(homeFolder(), 'drafts', key);
  const fileOf = (id: string) => join(folder, `${id}.json`);

  function read(name: string) {
    const [, id] = /^([a-z0-9]+)\.json$/.exec(name) ?? [];
    try {
      return id ? [[id, JSON.parse(readFileSync(fileOf(id), 'utf8'))]] : [];
    } catch {
      // Another tab has just taken it over, or it is damaged and is left for the user.
      return [];
    }
  }

  return new Hono()
    .get('/drafts', (context) => context.json(existsSync(folder) ? readdirSync(folder).flatMap(read) : []))
    .put(ONE, async (context) => {
      const text = await context.req.text();
      mkdirSync(folder, PRIVATE_FOLDER);
      writeWhole(fileOf(context.req.param('id')), text, PRIVATE_FILE);
      return context.body(null, 204);
    })
    .delete(ONE, (context) => {
      rmSync(fileOf(context.req.param('id')), { force: true });
      return context.body(null, 204);
    })
    .onError((error, context) => context.text(`${causeOf(error)}. Set STATEPET_HOME to a folder of your own.`, 500));
}
