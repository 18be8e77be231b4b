import { extname } from 'node:path';
import { check, checkOneOf } from '../../check';
import { checkColors } from '../../engine/characters/colors';
import { definePose } from '../../engine/poses/define';
import { causeOf } from '../../formats/cause';
import { parseJsonFile } from '../../formats/json-file';
import type { Colors } from '../../ports/character';
import type { PoseVariant } from '../../ports/pose';
import { readBytes } from '../cli/character-file';
import { EXPORTERS } from './formats';
import type { PoseChoice } from './request';

const FORMATS = [...Object.keys(EXPORTERS), 'codex'];
const endingsOf = (format: string): readonly string[] => EXPORTERS[format]?.endings ?? [];

export const endingFor = (format: string): string => endingsOf(format)[0] ?? '';

/** The format that `--format` names, or else that which the ending of `--out` implies. */
export function formatOf(given: string | undefined, out = ''): string {
  const ending = extname(out).toLowerCase();
  const implied = FORMATS.find((format) => endingsOf(format).includes(ending));
  if (given === undefined && out && !implied) {
    const known = [...new Set(FORMATS.flatMap(endingsOf))].join(', ');
    const fault = ending ? `ends in ${ending}, which is not one of` : 'has no ending, such as';
    throw new Error(`statepet: ${out} ${fault} ${known}. Change the name, or give --format.`);
  }
  const format = given?.toLowerCase() ?? implied ?? 'gif';
  checkOneOf('--format', format, FORMATS);
  const agrees = format === 'codex' ? !implied : !ending || endingsOf(format).includes(ending);
  check(agrees, '--out', format === 'codex' ? 'a folder for codex' : `a name that ends in ${endingFor(format)}`, out);
  return format;
}

const isJsonFile = (name: string) => /\.json$/i.test(name);

/** Reads a JSON file, and names the file in whatever error that gives. */
function fromFile<Value>(file: string, read: (json: unknown) => Value): Value {
  const { json } = parseJsonFile(file, readBytes(file));
  try {
    return read(json);
  } catch (error) {
    throw new Error(`statepet: in ${file}, ${causeOf(error).replace(/^statepet: /, '')}`);
  }
}

/** The values of `--pose`: names and JSON files, with commas between them. A file holds one pose, or a list of them. */
export const readPoses = (given: readonly string[]): PoseChoice[] =>
  given
    .flatMap((list) => list.split(','))
    .map((name) => name.trim())
    .flatMap((name): PoseChoice[] =>
      isJsonFile(name)
        ? fromFile(name, (json) => [json].flat().map((pose) => definePose(pose as PoseVariant)))
        : [name],
    );

function checked(colors: unknown): Colors {
  checkColors('--colors', colors);
  return colors;
}

/** The value of `--colors`: pairs such as `body=teal,line=rgb(0, 40, 40)`, or an object as JSON or in a JSON file. */
export function readColors(given: string): Colors {
  if (isJsonFile(given)) return fromFile(given, checked);
  if (given.trimStart().startsWith('{')) return checked(parseJsonFile('--colors', Buffer.from(given)).json);
  const pairs = given.split(/,(?![^(]*\))/).map((pair) => {
    const [, name, color] = /^\s*([^=:]+?)\s*[=:]\s*(.+?)\s*$/.exec(pair) ?? [];
    check(name, 'each of --colors', 'a name and a colour, as in body=teal', pair);
    return [name, color];
  });
  return checked(Object.fromEntries(pairs));
}
