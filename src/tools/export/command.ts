import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { check, checkOneOf } from '../../check';
import { CHARACTERS, FACES } from '../../engine/built-ins';
import { EYE_NAMES } from '../../engine/face/eyes';
import { printable } from '../../formats/sprite/files';
import { findCharacter, isSameFile, unusedName } from '../cli/named-files';
import { checkReplaceable, signed } from '../files/own-output';
import { writeWhole } from '../files/write-whole';
import { CODEX_SHEET, codexManifest, exportCodex, slugOf } from './export';
import { EXPORTERS } from './formats';
import { endingFor, formatOf, readColors, readPoses } from './options';
import { SIZES } from './request';

/** Work that is over sooner than this shows no progress. */
const PATIENCE_MS = 1000;

const HELP = `Usage: statepet export [CHARACTER] [options]

Writes a pose as a picture, or the whole pet for Lottie or Codex. CHARACTER is a JSON file, or one of
${Object.keys(CHARACTERS).join(', ')}.

  -o, --out PATH          the file, or for codex the folder (default: a new one, named after the pose or the pet)
      --format NAME       gif, apng, webp, svg (each a loop), png (the still), lottie, lottie-json or codex
                          (default: as --out ends, else gif)
      --pose LIST         poses to play in order, such as thinking,working,done; a .json file holds a pose of your own
                          (default: idle; for Lottie these are added to the usual ones)
      --size PIXELS       the picture's side, from ${SIZES.least} to ${SIZES.most}; ${SIZES.mostAnimated} for gif, apng and webp (default: ${SIZES.usual})
      --background COLOR  a CSS colour (default: clear)
      --colors PAIRS      such as body=teal,accent=#f80, or a .json file
      --expression NAME   eyes that are kept in every pose, such as star
      --facing SIDE       right (default) or left
      --face NAME         cute (default), eyes or line
      --codex-version N   2 (default) looks at the pointer; Codex in a terminal takes only 1
      --force             replaces a file that is not an earlier export, or another pet's Codex folder`;

const OPTIONS = {
  out: { type: 'string', short: 'o' },
  format: { type: 'string' },
  pose: { type: 'string', multiple: true },
  colors: { type: 'string' },
  expression: { type: 'string' },
  size: { type: 'string' },
  background: { type: 'string' },
  facing: { type: 'string' },
  face: { type: 'string', default: 'cute' },
  'codex-version': { type: 'string' },
  force: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Progress goes to stderr: on one line in a terminal, and at each quarter in a log. */
function progressReporter() {
  const start = performance.now();
  return (done: number, total: number) => {
    if (performance.now() - start < PATIENCE_MS) return;
    const text = `Drawing ${done} of ${total}`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}${done < total ? '' : '\n'}`);
    else if (done === total || done % Math.ceil(total / 4) === 0) console.error(text);
  };
}

/** Whether a Codex manifest is the one that an export of this character writes, at either version. */
function isManifestOf(name: string, bytes: Buffer): boolean {
  return ([1, 2] as const).some((version) => bytes.equals(codexManifest(name, version)));
}

export async function exportCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const [name = 'default', extra] = positionals;
  check(extra === undefined, 'the character', 'only one (name the output with --out)', extra);
  const { out, expression, background, facing = 'right', 'codex-version': version = '2' } = values;
  const format = formatOf(values.format, out);
  const foreign =
    format === 'codex' ? (['pose', 'size', 'background', 'facing'] as const) : (['codex-version'] as const);
  const why = format === 'codex' ? 'a Codex sheet has fixed rows of clear 192x208 cells' : 'it is for codex';
  for (const key of foreign) check(values[key] === undefined, `--${key}`, `left out: ${why}`, values[key]);
  checkOneOf('--face', values.face, Object.keys(FACES) as (keyof typeof FACES)[]);
  if (expression !== undefined) checkOneOf('--expression', expression, EYE_NAMES);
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
  const pose = values.pose && readPoses(values.pose);
  const poseNames = (pose ?? ['idle']).map((each) => (typeof each === 'string' ? each : each.name));
  const colors = values.colors === undefined ? undefined : readColors(values.colors);
  const common = { face: FACES[values.face], colors, expression, onProgress: progressReporter() };
  const picture = { ...common, pose, size: values.size ? Number(values.size) : undefined, background, facing };
  const exporter = EXPORTERS[format];
  const kindOfPet = exporter ? exporter.kindOfPet : 'Codex';
  const target = out ?? unusedName(kindOfPet ? stem : `${stem}-${slugOf(poseNames.join())}`, endingFor(format));
  if (!values.force) {
    if (format === 'codex')
      checkReplaceable('export', join(target, 'pet.json'), (old) => isManifestOf(character.name, old));
    checkReplaceable('export', format === 'codex' ? join(target, CODEX_SHEET) : target);
  }
  let files: [path: string, bytes: Uint8Array][];
  if (exporter) files = [[target, signed('export', await exporter.write(character, picture))]];
  else {
    const pet = await exportCodex(character, { ...common, version: Number(version) as 1 | 2 });
    // The manifest comes last, so that it never names a sheet that is not there.
    files = [...pet]
      .reverse()
      .map(([file, bytes]) => [join(target, file), file === CODEX_SHEET ? signed('export', bytes) : bytes]);
  }

  for (const [path, bytes] of files) writeWhole(path, bytes, { expected: out ? undefined : null });
  const kilobytes = Math.ceil(files.reduce((sum, [, bytes]) => sum + bytes.length, 0) / 1000);
  const what = kindOfPet ? ` as a ${kindOfPet} pet` : `, ${poseNames.join(', ')},`;
  console.log(printable(`Wrote ${character.name}${what} to ${target} (${kilobytes} kB)`));
  if (format === 'codex') {
    const place = join(process.env.CODEX_HOME ?? '~/.codex', 'pets', basename(resolve(target)));
    console.log(printable(`Codex finds it once that folder is at ${place}`));
  }
  return 0;
}
