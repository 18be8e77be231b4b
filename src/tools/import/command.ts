import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { check } from '../../check';
import { openCharacterFile } from '../../formats/edit-character';
import { checkFileSize } from '../../formats/json-file';
import { shellWord } from '../cli/shell-word';
import { checkReplaceable, signed } from '../files/own-output';
import { revisionOf, writeWhole } from '../files/write-whole';
import { characterText } from './character-text';
import { refuse } from './limits';
import { nameFromFile, readFile, systemFonts } from './local-files';
import { isFolder, readDrawings } from './moods/local-drawings';
import { readAsOptions, tableOf } from './moods/table';
import type { Bone, ImportCharacterOptions, ImportedBone, LayerRole, Pins } from './options';
import { importOver } from './revise';
import { contactSheet } from './sheet';

const HELP = `Usage: statepet import FILE... [options]

Makes a character from an SVG, a PSD, a PNG, a JPEG, a WebP or a GIF, and writes a contact sheet beside it.
A folder, or several files, is a drawing for each mood: words in the names choose the poses.

  -o, --out FILE           the character (default: FILE with .json)
      --name TEXT          what the pet is called (default: the file's name)
      --as FILE=POSE       gives one of several drawings its poses, as in mail.png=sending,receiving;
                           repeat it for more. idle is the neutral drawing, and none leaves one out
      --part ID=ROLE       gives a layer a role, by its id or label; repeat it for more
                           head, armLeft, armRight, footLeft, footRight, earLeft, earRight,
                           antenna, tail, eyes, eyeLeft, eyeRight, pupil, mouth, none, remove
      --pin ROLE=X,Y:X,Y   gives a joint's root and tip, in percent of the drawing, as the sheet's
                           grid shows; repeat it for more. ROLE=none takes a guess away
                           body, head, eyes, armLeft, armRight, footLeft, footRight, earLeft,
                           earRight, antenna, tail
      --rigid, --no-rigid  overrules whether it bends; a badge or a logo does not
      --face cute          draws our face on a shape that has none
      --no-eyes            does not look for eyes by their shape
      --facing left|right  says that it is a side view, which is mirrored when it turns
      --mirror, --no-mirror  overrules whether it is mirrored
      --remove-background  takes away an opaque background of any colour
      --keep-background    keeps a white one too
      --font FILE          a font for the SVG's text; repeat it for more
      --force              replaces files that exist. A character keeps its options, pins, poses,
                           swings and colours where they still apply
      --fresh              with --force, keeps nothing of that character`;

function readPartOption(text: string): [string, LayerRole] {
  const at = text.lastIndexOf('=');
  check(at > 0, '--part', 'ID=ROLE, such as wing-1=armLeft', text);
  return [text.slice(0, at), text.slice(at + 1) as LayerRole];
}

function readPinOptions(texts: readonly string[]): Pins {
  const pins = new Map<string, Bone | null>();
  for (const text of texts) {
    const [, role = '', ends] = /^(\w+)=(none|[\d.]+,[\d.]+:[\d.]+,[\d.]+)$/.exec(text.replace(/[\s%]/g, '')) ?? [];
    check(ends, '--pin', 'ROLE=X,Y:X,Y or ROLE=none, such as armLeft=30,55:5,40', text);
    if (pins.has(role)) refuse(`give --pin ${role} only once`);
    const [x = 0, y = 0, tipX = 0, tipY = 0] = ends.split(/[,:]/).map(Number);
    pins.set(role, ends === 'none' ? null : { root: { x, y }, tip: { x: tipX, y: tipY } });
  }
  return Object.fromEntries(pins);
}

const pinText = ({ id, root, tip, doubtful }: ImportedBone): string =>
  `--pin ${id}=${root.x},${root.y}:${tip.x},${tip.y}${doubtful ? '  (doubtful)' : ''}`;

function characterIn(file: string, bytes: Uint8Array) {
  try {
    return openCharacterFile(file, bytes);
  } catch {
    // What is not a character has nothing to keep.
    return undefined;
  }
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
      as: { type: 'string', multiple: true, default: [] },
      part: { type: 'string', multiple: true, default: [] },
      pin: { type: 'string', multiple: true, default: [] },
      rigid: { type: 'boolean' },
      'no-rigid': { type: 'boolean' },
      face: { type: 'string' },
      'no-eyes': { type: 'boolean' },
      facing: { type: 'string' },
      mirror: { type: 'boolean' },
      'no-mirror': { type: 'boolean' },
      'remove-background': { type: 'boolean' },
      'keep-background': { type: 'boolean' },
      font: { type: 'string', multiple: true, default: [] },
      force: { type: 'boolean' },
      fresh: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [file] = positionals;
  if (values.help || file === undefined) {
    (values.help ? console.log : console.error)(HELP);
    return values.help ? 0 : 2;
  }
  if (values.mirror && values['no-mirror']) refuse('give --mirror or --no-mirror, not both');
  if (values.rigid && values['no-rigid']) refuse('give --rigid or --no-rigid, not both');
  if (values['remove-background'] && values['keep-background'])
    refuse('give --remove-background or --keep-background, not both');
  const { paths, ...drawing } = readDrawings(positionals);
  const stem = paths.length === 1 ? parse(drawing.name).name : drawing.name;
  const out = values.out ?? join(isFolder(file) ? join(file, '..') : dirname(file), `${stem}.json`);
  check(/\.json$/i.test(out), '--out', 'a file that ends in .json', out);
  const sheet = out.replace(/\.json$/i, '.sheet.png');
  for (const target of [out, sheet]) {
    if (existsSync(target) && paths.some((path) => realpathSync(target) === realpathSync(path)))
      refuse(`${target} is the drawing itself`);
  }
  const before = existsSync(out) ? readFile(out) : undefined;
  const old = before && !values.fresh ? characterIn(out, before) : undefined;
  if (before && !values.force)
    refuse(`${out} exists; --force replaces it${old ? ', and keeps its poses, swings, pins and colours' : ''}`);
  if (!values.force) checkReplaceable('import', sheet);

  const fonts = [...values.font.map((font) => readFile(font)), ...systemFonts()];
  const { character, report, kept, lost } = await importOver(old?.character, drawing, {
    name: values.name ?? old?.character.name ?? nameFromFile(paths.length > 1 ? out : (paths[0] as string)),
    as: readAsOptions(values.as),
    face: values.face as ImportCharacterOptions['face'],
    facing: values.facing as ImportCharacterOptions['facing'],
    findEyes: values['no-eyes'] ? false : undefined,
    mirror: values['no-mirror'] ? false : values.mirror,
    parts: Object.fromEntries(values.part.map(readPartOption)),
    pins: readPinOptions(values.pin),
    rigid: values['no-rigid'] ? false : values.rigid,
    removeBackground: values['keep-background'] ? false : values['remove-background'],
    fonts,
  });
  const json = characterText(character, old);
  checkFileSize('the character', json.length);
  const picture = await contactSheet({ character, report }, fonts.slice(-1));

  writeWhole(out, json, { expected: before ? revisionOf(before) : null });
  writeWhole(sheet, signed('import', picture));
  const lines = [
    ...section('Drawings (--as FILE=POSE corrects one)', tableOf(report.drawings)),
    ...section('Found', report.found),
    ...section('Joints', report.bones.filter(({ id }) => !id.startsWith('sway')).map(pinText)),
    ...section('Warnings', report.warnings),
    ...section('Kept (--fresh keeps nothing)', kept),
    ...section(
      'Not kept',
      before && !old && !values.fresh ? [`anything in ${out}, which was not a sound character.`] : lost,
    ),
    ...section('Wrote', [`${out} (${Math.ceil(json.length / 1000)} kB)`, sheet]),
    ...section('Next', [
      `Look at ${sheet}. To correct a guess, import again with --force and --pin or --part, or open: statepet studio ${shellWord(out)}`,
      `Then serve the file with your page: <state-pet character="${encodeURIComponent(basename(out))}" perch="composer"></state-pet>`,
    ]),
  ];
  console.log(lines.join('\n').trimEnd());
  return 0;
}
