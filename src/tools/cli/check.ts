import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { PNG } from 'pngjs';
import { causeOf } from '../../formats/cause';
import { type Audit, auditPack } from '../../formats/sprite/audit';
import {
  type Folder,
  fault,
  LARGEST_MANIFEST,
  matchName,
  pickManifest,
  printable,
  tooLarge,
} from '../../formats/sprite/files';
import { sizeText } from '../../formats/sprite/image';
import { parseManifest } from '../../formats/sprite/read';
import { USES } from '../../render/sprite/cast';
import { loopLength } from '../../render/sprite/timing';

const HELP = `Usage: statepet check PATH [--json]

Checks a sprite pack: our own format, a Codex pet or an Aseprite export. PATH is its manifest or its folder.
For our format it also checks the art: grid, alpha, baseline, palettes, eye sockets, and sheet and atlas sizes.
It exits with 1 when there are errors.

  --json  Print { format, frame, animations, warnings }, and errors when there are any`;

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

function diskFolder(root: string, warnings: Set<string>): Folder {
  return {
    name: basename(resolve(root)),
    async read(path, limit) {
      let found = root;
      for (const part of path.split('/')) {
        const name = isFolder(found) && matchName(readdirSync(found), part);
        if (!name) return null;
        if (name !== part)
          warnings.add(printable(`${part} is spelled ${name} on disk, and most web servers will not find it`));
        found = join(found, name);
      }
      const stats = statSync(found, { throwIfNoEntry: false });
      if (!stats?.isFile()) return null;
      if (stats.size > limit) throw tooLarge(path, limit);
      return readFileSync(found);
    },
  };
}

async function auditPath(path: string): Promise<Audit> {
  if (!existsSync(path)) throw fault(path, 'does not exist');
  const [root, file] = isFolder(path) ? [path, pickManifest(path, readdirSync(path))] : [dirname(path), basename(path)];
  const spellings = new Set<string>();
  const folder = diskFolder(root, spellings);
  const bytes = await folder.read(file, LARGEST_MANIFEST);
  if (!bytes) throw fault(join(root, file), 'is not a file');
  const audit = await auditPack(parseManifest(file, bytes, folder), (png) => PNG.sync.read(Buffer.from(png)));
  return { ...audit, warnings: [...audit.warnings, ...spellings] };
}

function toJson({ art, errors, warnings }: Audit) {
  const animations = [...art.animations].map(([name, { cells }]) => [
    name,
    { durations: cells.map(({ duration }) => duration) },
  ]);
  const report = { format: art.format, frame: art.frame, animations: Object.fromEntries(animations), warnings };
  return errors.length ? { ...report, errors } : report;
}

function toText({ art, errors, warnings }: Audit): string {
  const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? '' : 's'}`;
  const column = Math.min(24, Math.max(...[...art.animations.keys()].map((name) => name.length)));
  const rows = [...art.animations].map(([name, { cells }]) => {
    const poses = USES.filter((pose) => [art.poses[pose]?.right, art.poses[pose]?.left].includes(name));
    const length = `${count(cells.length, 'frame')}, ${Math.round(loopLength(cells))} ms`;
    return `  ${name.padEnd(column)}  ${length.padEnd(20)}  ${poses.join(', ') || '(no pose)'}`;
  });
  return [
    `${art.name}: ${art.format}, frames of ${sizeText(art.frame)}`,
    ...rows,
    ...warnings.map((warning) => `warning: ${warning}`),
    `${count(errors.length, 'error')}, ${count(warnings.length, 'warning')}`,
  ]
    .map(printable)
    .join('\n');
}

const printJson = (value: unknown) =>
  console.log(
    JSON.stringify(value).replace(
      /[\p{Cc}\p{Bidi_Control}]/gu,
      (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  );

export async function check(args: string[]): Promise<number> {
  const options = { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const;
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const [path] = positionals;
  if (!path || positionals.length > 1)
    throw new Error('statepet: check takes one manifest or folder, as in: statepet check my-pet');

  const audit = await auditPath(path).catch((error) => {
    if (values.json) printJson({ errors: [causeOf(error)] });
    throw error;
  });
  if (values.json) printJson(toJson(audit));
  else console.log(toText(audit));
  for (const error of audit.errors) console.error(`error: ${error}`);
  return audit.errors.length ? 1 : 0;
}
