import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { check, checkOneOf } from '../../check';
import { CHARACTERS, FACES } from '../../engine/built-ins';
import { printable } from '../../formats/sprite/files';
import { findCharacter, isSameFile, unusedName } from '../cli/named-files';
import { exportCodex, exportPose, PICTURE_FORMATS, SIZES, slugOf } from './export';

const FORMATS = [...PICTURE_FORMATS, 'codex'] as const;
/** Work that is over sooner than this shows no progress. */
const PATIENCE_MS = 1000;

const HELP = `Usage: statepet export [CHARACTER] [options]

Writes one pose as a picture, or a whole Codex pet. CHARACTER is a JSON file, or one of
${Object.keys(CHARACTERS).join(', ')}.

  -o, --out PATH          the file, or for codex the folder (default: a new one, named after the pose or the pet)
      --format NAME       gif, apng, svg (each a loop), png (the still) or codex (default: as --out ends, else gif)
      --pose NAME         a pose, or a variant such as done or one of the character's (default: idle)
      --size PIXELS       the picture's side, from ${SIZES.least} to ${SIZES.most}; ${SIZES.mostAnimated} for gif and apng (default: ${SIZES.usual})
      --background COLOR  a CSS colour (default: clear)
      --facing SIDE       right (default) or left
      --face NAME         cute (default), eyes or line
      --codex-version N   2 (default) looks at the pointer; Codex in a terminal takes only 1`;

const OPTIONS = {
  out: { type: 'string', short: 'o' },
  format: { type: 'string' },
  pose: { type: 'string' },
  size: { type: 'string' },
  background: { type: 'string' },
  facing: { type: 'string' },
  face: { type: 'string', default: 'cute' },
  'codex-version': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Progress goes to stderr: on one line in a terminal, and at each quarter in a log. */
function progressReporter() {
  const start = performance.now();
  return (done: number, total: number) => {
    if (performance.now() - start < PATIENCE_MS) return;
    const text = done < total ? `Drawing frame ${done} of ${total}` : `Encoding ${total} frames`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}${done < total ? '' : '\n'}`);
    else if (done === total || done % Math.ceil(total / 4) === 0) console.error(text);
  };
}

function formatOf(given: string | undefined, out = ''): (typeof FORMATS)[number] {
  const ending = extname(out).slice(1).toLowerCase();
  const implied = PICTURE_FORMATS.find((format) => format === ending);
  const format = given?.toLowerCase() ?? (out ? implied : 'gif');
  checkOneOf('--format', format, FORMATS);
  const agrees = implied
    ? implied === format || (implied === 'png' && format === 'apng')
    : !ending || format === 'codex';
  check(agrees, '--out', format === 'codex' ? 'a folder for codex' : `a name that ends in .${format}`, out);
  return format;
}

export async function exportCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const [name = 'default', extra] = positionals;
  check(extra === undefined, 'the character', 'only one (name the output with --out)', extra);
  const { out, pose = 'idle', background, facing = 'right', 'codex-version': version = '2' } = values;
  const format = formatOf(values.format, out);
  const foreign =
    format === 'codex' ? (['pose', 'size', 'background', 'facing'] as const) : (['codex-version'] as const);
  const why = format === 'codex' ? 'a Codex sheet has fixed rows of clear 192x208 cells' : 'it is for codex';
  for (const key of foreign) check(values[key] === undefined, `--${key}`, `left out: ${why}`, values[key]);
  checkOneOf('--face', values.face, Object.keys(FACES) as (keyof typeof FACES)[]);
  checkOneOf('--facing', facing, ['right', 'left'] as const);
  checkOneOf('--codex-version', version, ['1', '2']);
  check(/^\d+$/.test(values.size ?? '0'), '--size', 'a whole number of pixels', values.size);
  if (out && existsSync(out)) {
    const wanted = format === 'codex' ? 'a folder' : 'a file';
    check(statSync(out).isDirectory() === (format === 'codex'), '--out', wanted, out);
  }

  const written = out && format === 'codex' ? join(out, 'pet.json') : out;
  check(!written || !isSameFile(written, name), '--out', 'a place that does not hold the character', out);

  const character = findCharacter(name);
  const stem = slugOf(character.name);
  const common = { face: FACES[values.face], onProgress: progressReporter() };
  let target: string;
  let files: [path: string, bytes: Uint8Array][];
  if (format === 'codex') {
    target = out ?? unusedName(stem, '');
    const pet = await exportCodex(character, { ...common, version: Number(version) as 1 | 2 });
    files = [...pet].map(([file, bytes]) => [join(target, file), bytes]);
  } else {
    const size = values.size === undefined ? undefined : Number(values.size);
    const bytes = await exportPose(character, { ...common, format, pose, size, background, facing });
    target = out ?? unusedName(`${stem}-${slugOf(pose)}`, `.${format}`);
    files = [[target, bytes]];
  }

  for (const [path, bytes] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  const kilobytes = Math.ceil(files.reduce((sum, [, bytes]) => sum + bytes.length, 0) / 1000);
  const what = format === 'codex' ? `${character.name} as a Codex pet` : `${character.name}, ${pose},`;
  console.log(printable(`Wrote ${what} to ${target} (${kilobytes} kB)`));
  return 0;
}
