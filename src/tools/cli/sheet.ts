import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { check, checkOneOf } from '../../check';
import { CHARACTERS, FACES } from '../../engine/built-ins';
import { posePreview } from '../../engine/preview';
import { POSES } from '../../vocabulary';
import { findCharacter } from './named-files';
import { framesToPng } from './png';
import { SHEET_RENDERERS, sheetSvg } from './sheet-svg';

const COLUMNS = 10;
const SIZES = { least: 48, most: 480 };
/** What the progress pose shows. */
const PROGRESS = 0.6;

const HELP = `Usage: statepet sheet [CHARACTER] [options]

Writes a contact sheet of every pose. CHARACTER is a JSON file, or one of
${Object.keys(CHARACTERS).join(', ')}.

  -o, --out FILE       an .svg, a .png (no labels), or - for SVG on stdout (default: sheet.svg)
      --face NAME      cute (default), eyes or line
      --renderer NAME  svg (default), pixel or kaomoji; a .png takes svg only
      --size PIXELS    the side of each picture, from ${SIZES.least} to ${SIZES.most} (default: 144)`;

export async function sheet(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      out: { type: 'string', short: 'o', default: 'sheet.svg' },
      face: { type: 'string', default: 'cute' },
      renderer: { type: 'string', default: 'svg' },
      size: { type: 'string', default: '144' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const { out, renderer } = values;
  const [name = 'default', extra] = positionals;
  check(extra === undefined, 'the character', 'only one (name the sheet with --out)', extra);
  checkOneOf('--face', values.face, Object.keys(FACES) as (keyof typeof FACES)[]);
  const face = FACES[values.face];
  const size = Number(values.size);
  const fits = Number.isInteger(size) && size >= SIZES.least && size <= SIZES.most;
  check(fits, '--size', `a whole number from ${SIZES.least} to ${SIZES.most}`, values.size);
  const format = out === '-' ? '.svg' : extname(out).toLowerCase();
  check(format === '.svg' || format === '.png', '--out', 'a file that ends in .svg or .png, or -', out);
  checkOneOf('--renderer', renderer, SHEET_RENDERERS);
  check(format === '.svg' || renderer === 'svg', '--renderer', 'svg for a .png sheet', renderer);
  const isInput = existsSync(name) && existsSync(out) && realpathSync(name) === realpathSync(out);
  check(!isInput, '--out', 'another file than the character', out);

  const character = findCharacter(name);
  const frames = POSES.map((pose) => posePreview(pose, { character, face, progress: PROGRESS }));
  const rows = Array.from({ length: Math.ceil(frames.length / COLUMNS) }, (_, row) =>
    frames.slice(row * COLUMNS, (row + 1) * COLUMNS),
  );
  const data = format === '.png' ? await framesToPng(rows, size) : sheetSvg(rows, size, renderer);
  if (out === '-') {
    // Unlike a bare write, this does not crash when the reader of a pipe has gone.
    console.log(data);
    return 0;
  }
  writeFileSync(out, data);
  console.log(`Wrote ${frames.length} poses of ${character.name} to ${out}`);
  return 0;
}
