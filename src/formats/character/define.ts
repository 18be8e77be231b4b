import { check, checkNumber, checkObject, checkOneOf } from '../../check';
import { BASE_PALETTE } from '../../engine/characters/base-palette';
import { checkColors, isSafeName, SAFE_NAME } from '../../engine/characters/colors';
import { pathBounds } from '../../engine/path';
import { checkKeyShapes, checkSwings } from '../../engine/swing/spec';
import type { Character, CharacterSpec, Joint, Part, Role } from '../../ports/character';
import type { Swing } from '../../ports/swing';

const ROLES: readonly Role[] = [
  'root',
  'body',
  'head',
  'armLeft',
  'armRight',
  'footLeft',
  'footRight',
  'earLeft',
  'earRight',
  'antenna',
  'tail',
];
const MOST_JOINTS = 64;
const MOST_PARTS = 256;
const LONGEST_NAME = 80;
const LONGEST_PATH = 10_000;
/** Characters of path data that swings bend on each frame. A part counts once for each swing on it. */
const MOST_BENT = 40_000;
/** Swings on one part. Each may cut every curve of the one before into four. */
const MOST_STACKED = 4;
/** No coordinate lies further from the origin, in art units. */
const FURTHEST = 1000;
const NUMBERS_PER_COMMAND: Record<string, number> = { M: 2, L: 2, Q: 4, C: 6 };

type Fields = Record<string, unknown>;

function fields(at: string, value: unknown): Fields {
  checkObject(at, value);
  return value as Fields;
}

function number(at: string, value: unknown, least = -FURTHEST, most = FURTHEST): number {
  checkNumber(at, value);
  check(value >= least && value <= most, at, `from ${least} to ${most}`, value);
  return value;
}

function oneOf<T>(at: string, value: unknown, allowed: readonly T[]): T {
  checkOneOf(at, value, allowed);
  return value;
}

/** The field, checked, or nothing when it is left out. */
const optional = <K extends string, T>(at: string, from: Fields, key: K, read: (at: string, value: unknown) => T) =>
  (from[key] == null ? {} : { [key]: read(`${at}.${key}`, from[key]) }) as { [P in K]?: T };

/** Reads a list of things with unique ids. Each is shown the ids before it. */
function list<T>(at: string, value: unknown, most: number, read: (at: string, item: Fields, before: string[]) => T) {
  check(Array.isArray(value), at, 'an array', value);
  check(value.length > 0 && value.length <= most, `${at}.length`, `from 1 to ${most}`, value.length);
  const ids: string[] = [];
  return Array.from(value, (raw, i) => {
    const item = fields(`${at}[${i}]`, raw);
    const { id } = item;
    check(isSafeName(id), `${at}[${i}].id`, SAFE_NAME, id);
    check(!ids.includes(id), `${at}[${i}].id`, 'unique', id);
    const checked = { id, ...read(`${at}[${i}]`, item, ids) };
    ids.push(id);
    return checked;
  });
}

/** Takes numbers however an editor wrote them (`1e-3`, `.5.5`, `1-2`), and writes them out plainly. */
function path(at: string, value: unknown): string {
  check(
    typeof value === 'string' && value.length <= LONGEST_PATH,
    at,
    `path data of at most ${LONGEST_PATH} characters`,
    value,
  );
  check(/^\s*M/.test(value), at, 'path data that starts with M', value);
  const commands = value.trim().split(/(?=[a-df-z])/i);
  const plain = commands
    .map((command) => {
      const letter = command.charAt(0).replace('z', 'Z');
      check('MLQCZ'.includes(letter), at, 'path data with only the absolute commands M, L, Q, C and Z', command);
      const tokens = command.slice(1).match(/[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|[^\s,]/gi) ?? [];
      const each = NUMBERS_PER_COMMAND[letter];
      const whole = each ? tokens.length > 0 && tokens.length % each === 0 : tokens.length === 0;
      check(whole, at, `path data with ${each ?? 'no'} numbers for each ${letter}`, command);
      check(
        tokens.every((token) => Math.abs(+token) <= FURTHEST),
        at,
        `path data with numbers from -${FURTHEST} to ${FURTHEST}`,
        command,
      );
      return letter + tokens.map((token) => Math.round(+token * 1000) / 1000).join(' ');
    })
    .join('');
  // What is returned must load again, from a recording or a saved file.
  check(plain.length <= LONGEST_PATH, at, `at most ${LONGEST_PATH} characters with its numbers written in full`, value);
  return plain;
}

function readJoint(at: string, joint: Fields, before: string[]): Omit<Joint, 'id'> {
  const pivot = fields(`${at}.pivot`, joint.pivot);
  return {
    ...optional(at, joint, 'parent', (name, parent) => {
      check(before.includes(parent as string), name, 'the id of a joint listed before it', parent);
      return parent as string;
    }),
    pivot: { x: number(`${at}.pivot.x`, pivot.x), y: number(`${at}.pivot.y`, pivot.y) },
    ...optional(at, joint, 'role', (name, role) => oneOf(name, role, ROLES)),
    ...optional(at, joint, 'flex', (name, flex) => number(name, flex, -2, 2)),
  };
}

function readPart(at: string, part: Fields, joints: string[], colors: string[]): Omit<Part, 'id'> {
  const color = (name: string, value: unknown) => oneOf(name, value, colors);
  return {
    joint: oneOf(`${at}.joint`, part.joint, joints),
    path: path(`${at}.path`, part.path),
    ...optional(at, part, 'fill', color),
    ...optional(at, part, 'stroke', color),
    ...optional(at, part, 'strokeWidth', (name, width) => number(name, width, 0, 50)),
    ...optional(at, part, 'opacity', (name, opacity) => number(name, opacity, 0, 1)),
    ...optional(at, part, 'overFace', (name, over) => oneOf(name, over, [true, false])),
    ...optional(at, part, 'keys', (name, keys) => checkKeyShapes(name, keys, path)),
  };
}

/** Keeps the cost of a frame bounded, which the limits on each part and each swing alone do not. */
function checkBending(at: string, parts: readonly Part[], swings: readonly Swing[]): void {
  let bent = 0;
  for (const { id, path } of parts) {
    const count = swings.filter(({ targets }) => targets.includes(id)).length;
    check(count <= MOST_STACKED, `the number of ${at} on the part ${id}`, `at most ${MOST_STACKED}`, count);
    bent += count * path.length;
  }
  check(bent <= MOST_BENT, `the paths that ${at} bend`, `at most ${MOST_BENT} characters in all`, bent);
}

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/**
 * Checks a character, whether written in code or parsed from JSON, and returns a frozen copy without unknown keys.
 * An error gives the path to the field at fault.
 */
export function defineCharacter(data: CharacterSpec): Character;
export function defineCharacter(data: unknown): Character;
export function defineCharacter(data: unknown): Character {
  const at = 'character';
  const raw = fields(at, data);
  const { version, name, palette } = raw;
  const isLater = typeof version !== 'object' && Number(version) > 1;
  check(version === 1, `${at}.version`, isLater ? '1 (a later one needs a newer statepet)' : '1', version);
  const named = typeof name === 'string' && name.trim() && name.length <= LONGEST_NAME && !/[\p{Cc}<>]/u.test(name);
  check(named, `${at}.name`, `1 to ${LONGEST_NAME} characters of plain text, without < or >`, name);
  checkColors(`${at}.palette`, palette);

  const outline = path(`${at}.outline`, raw.outline);
  const { width, height } = pathBounds(outline);
  check(width >= 1 && height >= 1, `${at}.outline`, 'at least 1 unit wide and tall', outline);

  const joints = list(`${at}.joints`, raw.joints, MOST_JOINTS, readJoint);
  const jointIds = joints.map(({ id }) => id);
  const colors = Object.keys({ ...palette, ...BASE_PALETTE });
  const parts = list(`${at}.parts`, raw.parts, MOST_PARTS, (where, part) => readPart(where, part, jointIds, colors));

  const box = fields(`${at}.face`, raw.face);
  const face = {
    joint: oneOf(`${at}.face.joint`, box.joint, jointIds),
    x: number(`${at}.face.x`, box.x),
    y: number(`${at}.face.y`, box.y),
    width: number(`${at}.face.width`, box.width, 0),
    height: number(`${at}.face.height`, box.height, 0),
    ...optional(`${at}.face`, box, 'scale', (where, scale) => number(where, scale, 0.25, 4)),
  };
  const partIds = parts.map(({ id }) => id);
  const swings = optional(at, raw, 'swings', (where, value) => checkSwings(value, partIds, where));
  checkBending(`${at}.swings`, parts, swings.swings ?? []);
  return deepFreeze({ version, name, outline, palette: { ...palette }, joints, parts, face, ...swings });
}
