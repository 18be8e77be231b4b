import { parseArgs } from 'node:util';
import { causeOf } from '../../formats/cause';
import { listCharacterFaults } from '../../formats/character/faults';
import { parseJsonFile } from '../../formats/json-file';
import { printable } from '../../formats/sprite/files';
import { sizeText } from '../../formats/sprite/image';
import type { Character } from '../../ports/character';
import { USES } from '../../render/sprite/cast';
import { loopLength } from '../../render/sprite/timing';
import { readBytes } from './character-file';
import { auditPath, isPackPath } from './pack-file';

const HELP = `Usage: statepet check PATH [--json]

Checks a character's JSON file, or a sprite pack (our own format, a Codex pet or an Aseprite export) by its manifest,
its folder or a zip. It lists every fault, and exits with 1 when there are errors.
In a pack it looks for blank frames, and in our format checks grid, alpha, baseline, palettes, eye sockets and stills.

  --json  Print { format, frame, animations, warnings } for a pack, or { format, warnings } for a character,
          and errors when there are any`;

interface Report {
  /** What `--json` says of it, and the lines that say so for people. */
  readonly facts: object;
  readonly lines: readonly string[];
  readonly errors: readonly string[];
  readonly warnings: readonly string[];
}

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? '' : 's'}`;

async function checkPack(path: string): Promise<Report> {
  const { art, errors, warnings } = await auditPath(path);
  const animations = [...art.animations];
  const column = Math.min(24, Math.max(...animations.map(([name]) => name.length)));
  const rows = animations.map(([name, { cells }]) => {
    const uses = USES.filter((use) => [art.poses[use]?.right, art.poses[use]?.left].includes(name));
    const length = `${count(cells.length, 'frame')}, ${Math.round(loopLength(cells))} ms`;
    return `  ${name.padEnd(column)}  ${length.padEnd(20)}  ${uses.join(', ') || '(no pose)'}`;
  });
  const durations = animations.map(([name, { cells }]) => [name, { durations: cells.map(({ duration }) => duration) }]);
  return {
    facts: { format: art.format, frame: art.frame, animations: Object.fromEntries(durations) },
    lines: [`${art.name}: ${art.format}, frames of ${sizeText(art.frame)}`, ...rows],
    errors,
    warnings,
  };
}

function checkCharacter(path: string): Report {
  const { json } = parseJsonFile(path, readBytes(path));
  const errors = listCharacterFaults(json).map(printable);
  const report = { facts: { format: 'character' }, lines: [`${path}: a character`], errors, warnings: [] };
  if (errors.length) return report;
  const { name, version, joints, parts, swings, poses } = json as Character;
  const lists = { joint: joints, part: parts, swing: swings, pose: poses };
  const counts = Object.entries(lists).flatMap(([noun, list]) => (list?.length ? count(list.length, noun) : []));
  return { ...report, lines: [`${name}: a character of version ${version}, with ${counts.join(', ')}`] };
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
    throw new Error('statepet: check takes one manifest or folder, or one character, as in: statepet check my-pet');

  const checking = async () => (isPackPath(path) ? checkPack(path) : checkCharacter(path));
  const { facts, lines, errors, warnings } = await checking().catch((error) => {
    if (values.json) printJson({ errors: [causeOf(error)] });
    throw error;
  });
  const total = `${count(errors.length, 'error')}, ${count(warnings.length, 'warning')}`;
  if (values.json) printJson({ ...facts, warnings, ...(errors.length > 0 && { errors }) });
  else console.log([...lines, ...warnings.map((warning) => `warning: ${warning}`), total].map(printable).join('\n'));
  for (const error of errors) console.error(`error: ${error}`);
  return errors.length ? 1 : 0;
}
