import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { check, checkOneOf } from '../../check';
import { CHARACTERS, FACES } from '../../engine/built-ins';
import { VARIANTS } from '../../engine/poses/variants';
import { posePreview } from '../../engine/preview';
import { printable } from '../../formats/sprite/files';
import type { Rect } from '../../ports/geometry';
import { viewOf } from '../export/framing';
import { PROGRESS, posesOf } from '../export/request';
import { checkReplaceable, signed } from '../files/own-output';
import { writeWhole } from '../files/write-whole';
import { withPlainColors } from '../pictures/paint-frame';
import { loadSvgPainter } from '../pictures/resvg';
import { builtInCharacter, findCharacter, isSameFile, unusedName } from './named-files';
import { auditPath, isPackPath } from './pack-file';
import { spritePainter } from './sheet-sprite';
import { PAINTERS, sheetSvg } from './sheet-svg';

const COLUMNS = 10;
const SIZES = { least: 48, most: 480 };
/** Room for a sprite's frames to reach past its box, as props do. */
const SPRITE_VIEW: Rect = { x: -20, y: -36, width: 150, height: 150 };

const HELP = `Usage: statepet sheet [PET] [options]

Writes a contact sheet of every pose. PET is a character's JSON file, a sprite pack (its manifest, its folder or a
zip), or one of ${Object.keys(CHARACTERS).join(', ')}.

  -o, --out FILE       an .svg, a .png (no labels), or - for SVG on stdout (default: sheet.svg, or sheet-2.svg and so
                       on if that exists)
      --variants       also draw ${Object.keys(VARIANTS).join(', ')}
      --face NAME      cute (default), eyes or line
      --renderer NAME  svg (default), pixel or kaomoji; a .png takes svg or pixel
      --size PIXELS    the side of each picture, from ${SIZES.least} to ${SIZES.most} (default: 144)
      --force          replaces a file that is not an earlier sheet`;

const OPTIONS = {
  out: { type: 'string', short: 'o' },
  variants: { type: 'boolean' },
  face: { type: 'string' },
  renderer: { type: 'string' },
  size: { type: 'string', default: '144' },
  force: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Art that only breaks a rule of the checklist can still be drawn, and seeing it helps to mend it. */
async function openPack(path: string) {
  const pack = await auditPath(path);
  if (!pack.isDrawable) throw new Error(`statepet: ${pack.errors.join('\n')}`);
  for (const problem of [...pack.errors, ...pack.warnings]) console.error(`warning: ${problem}`);
  return pack;
}

export async function sheet(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const { out = unusedName('sheet', '.svg'), renderer = 'svg', face = 'cute' } = values;
  const [name = 'default', extra] = positionals;
  check(extra === undefined, 'the character', 'only one (name the sheet with --out)', extra);
  checkOneOf('--face', face, Object.keys(FACES) as (keyof typeof FACES)[]);
  const size = Number(values.size);
  const fits = Number.isInteger(size) && size >= SIZES.least && size <= SIZES.most;
  check(fits, '--size', `a whole number from ${SIZES.least} to ${SIZES.most}`, values.size);
  const format = out === '-' ? '.svg' : extname(out).toLowerCase();
  check(format === '.svg' || format === '.png', '--out', 'a file that ends in .svg or .png, or -', out);
  checkOneOf('--renderer', renderer, Object.keys(PAINTERS) as (keyof typeof PAINTERS)[]);
  check(format === '.svg' || renderer !== 'kaomoji', '--renderer', 'svg or pixel for a .png sheet', renderer);

  const pack = !builtInCharacter(name) && existsSync(name) && isPackPath(name) ? await openPack(name) : undefined;
  const isInput = [name, ...(pack?.paths ?? [])].some((path) => isSameFile(path, out));
  check(!isInput, '--out', "another file than the pet's own", out);
  if (out !== '-' && !values.force) checkReplaceable('sheet', out);
  for (const key of pack ? (['face', 'renderer'] as const) : []) {
    check(values[key] === undefined, `--${key}`, 'left out for a sprite pack', values[key]);
  }

  const character = findCharacter(pack ? 'default' : name);
  const ours: unknown[] = values.variants ? [] : Object.values(VARIANTS);
  const frames = [...posesOf(character).values()]
    .filter((shown) => !ours.includes(shown))
    .map((shown) => posePreview(shown, { character, face: FACES[face], progress: PROGRESS }));
  const svg = sheetSvg({
    rows: Array.from({ length: Math.ceil(frames.length / COLUMNS) }, (_, row) =>
      frames.slice(row * COLUMNS, (row + 1) * COLUMNS),
    ),
    paint: pack ? spritePainter(pack) : PAINTERS[renderer],
    view: pack ? SPRITE_VIEW : viewOf(frames),
    size,
    labelled: format === '.svg',
  });
  if (out === '-') {
    // Unlike a bare write, this does not crash when the reader of a pipe has gone.
    console.log(svg);
    return 0;
  }
  const data = format === '.png' ? (await loadSvgPainter()).png(withPlainColors(svg)) : svg;
  writeWhole(out, signed('sheet', data), { expected: values.out ? undefined : null });
  console.log(printable(`Wrote ${frames.length} poses of ${(pack?.art ?? character).name} to ${out}`));
  return 0;
}
