import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { check } from '../../check';
import { LONGEST_NAME } from '../../formats/character/limits';
import { checkFileSize } from '../../formats/json-file';
import { importCharacter } from './import-character';
import { checkByteCount, refuse } from './limits';
import type { ImportCharacterOptions, LayerRole } from './options';
import { contactSheet } from './sheet';

const HELP = `Usage: statepet import FILE [options]

Makes a character from an SVG, a PNG or a WebP, and writes a contact sheet beside it.

  -o, --out FILE           the character (default: FILE with .json)
      --name TEXT          what the pet is called (default: the file's name)
      --part ID=ROLE       gives a layer a role, by its id or label; repeat it for more
                           head, armLeft, armRight, footLeft, footRight, earLeft, earRight,
                           antenna, tail, eyes, eyeLeft, eyeRight, pupil, mouth, none, remove
      --face cute          draws our face on a shape that has none
      --no-eyes            does not look for eyes by their shape
      --facing left|right  says that it is a side view, which is mirrored when it turns
      --mirror, --no-mirror  overrules whether it is mirrored
      --remove-background  takes away an opaque background
      --font FILE          a font for the SVG's text; repeat it for more
      --force              replaces files that exist`;

/** A plain sans-serif of macOS, Windows and the common Linuxes. It stands in for a font that was not given. */
const SYSTEM_FONTS = [
  '/System/Library/Fonts/Supplemental/Arial.ttf',
  join(process.env.WINDIR ?? 'C:\\Windows', 'Fonts', 'arial.ttf'),
  '/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf',
  '/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf',
  '/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf',
  '/usr/share/fonts/TTF/DejaVuSans.ttf',
];

function readFile(file: string, checkSize?: (size: number) => void): Uint8Array {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) refuse(`${file} ${stats ? 'is not a file' : 'does not exist'}`);
  checkSize?.(stats.size);
  return readFileSync(file);
}

function readPartOption(text: string): [string, LayerRole] {
  const at = text.lastIndexOf('=');
  check(at > 0, '--part', 'ID=ROLE, such as wing-1=armLeft', text);
  return [text.slice(0, at), text.slice(at + 1) as LayerRole];
}

function nameFromFile(file: string): string {
  const words = parse(file)
    .name.replace(/[\p{Cc}<>_\s-]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_NAME - 2);
  return words.charAt(0).toUpperCase() + words.slice(1) || 'Mascot';
}

/** Names come from the file, and neither its control characters nor its changes of direction may reach a terminal. */
const section = (title: string, lines: readonly string[]): string[] =>
  lines.length ? [title, ...lines.map((line) => `  ${line.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd')}`), ''] : [];

export async function importCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      out: { type: 'string', short: 'o' },
      name: { type: 'string' },
      part: { type: 'string', multiple: true, default: [] },
      face: { type: 'string' },
      'no-eyes': { type: 'boolean' },
      facing: { type: 'string' },
      mirror: { type: 'boolean' },
      'no-mirror': { type: 'boolean' },
      'remove-background': { type: 'boolean' },
      font: { type: 'string', multiple: true, default: [] },
      force: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [file, extra] = positionals;
  if (values.help || file === undefined) {
    (values.help ? console.log : console.error)(HELP);
    return values.help ? 0 : 2;
  }
  check(extra === undefined, 'the drawing', 'only one (name the character with --out)', extra);
  if (values.mirror && values['no-mirror']) refuse('give --mirror or --no-mirror, not both');
  const bytes = readFile(file, checkByteCount);
  const out = values.out ?? join(dirname(file), `${parse(file).name}.json`);
  check(/\.json$/i.test(out), '--out', 'a file that ends in .json', out);
  const sheet = out.replace(/\.json$/i, '.sheet.png');
  for (const target of [out, sheet]) {
    if (existsSync(target) && realpathSync(target) === realpathSync(file)) refuse(`${target} is the drawing itself`);
    if (!values.force && lstatSync(target, { throwIfNoEntry: false })) refuse(`${target} exists; --force replaces it`);
  }

  const fonts = [...values.font, ...SYSTEM_FONTS.filter(existsSync).slice(0, 1)].map((font) => readFile(font));
  const { character, report } = await importCharacter(bytes, {
    name: values.name ?? nameFromFile(file),
    face: values.face as ImportCharacterOptions['face'],
    facing: values.facing as ImportCharacterOptions['facing'],
    findEyes: !values['no-eyes'],
    mirror: values['no-mirror'] ? false : values.mirror,
    parts: Object.fromEntries(values.part.map(readPartOption)),
    removeBackground: values['remove-background'],
    fonts,
  });
  const json = `${JSON.stringify(character, null, 2)}\n`;
  checkFileSize('the character', json.length);
  const picture = await contactSheet(character, fonts.slice(-1));

  mkdirSync(dirname(out), { recursive: true });
  const flag = values.force ? 'w' : 'wx';
  writeFileSync(out, json, { flag });
  writeFileSync(sheet, picture, { flag });
  const lines = [
    ...section('Found', report.found),
    ...section('Warnings', report.warnings),
    ...section('Wrote', [`${out} (${Math.ceil(json.length / 1000)} kB)`, sheet]),
    ...section('Next', [
      `Look at ${sheet}. To correct a guess, import again with --part ID=ROLE --force, or open: statepet studio ${out}`,
      `Then serve the file with your page: <state-pet character="${basename(out)}" perch="composer"></state-pet>`,
    ]),
  ];
  console.log(lines.join('\n').trimEnd());
  return 0;
}
