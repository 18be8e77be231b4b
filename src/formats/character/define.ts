import { check, checkObject, flag, list, oneOf, type Reader, reader, record, text } from '../../check';
import { BASE_PALETTE } from '../../engine/characters/base-palette';
import { checkColors, isSafeName, safeName } from '../../engine/characters/colors';
import { pathBounds } from '../../engine/path';
import { readPose, variantReader } from '../../engine/poses/define';
import { checkKeyShapes, checkSwings, MOST_KEYED_PARAMETERS, swingFields } from '../../engine/swing/spec';
import type { Character, CharacterSpec, Part, Role } from '../../ports/character';
import { warnOfMisspelt } from '../spelling';
import {
  LIMITS,
  LONGEST_NAME,
  MOST_BENT,
  MOST_CELS,
  MOST_DRAWINGS,
  MOST_DRAWN,
  MOST_JOINTS,
  MOST_SHADOW_INKS,
  MOST_SKINNED,
  MOST_STACKED,
} from './limits';
import { cssColor, richPaintReaders } from './paint';
import { type Attempt, array, type Fields, number, object, pathData, point } from './readers';
import { boneReaders, skinReader } from './skin';

// biome-ignore format: one line to a kind of part
export const ROLES: readonly Role[] = [
  'root', 'body', 'head',
  'armLeft', 'armRight', 'footLeft', 'footRight',
  'earLeft', 'earRight', 'antenna', 'tail',
];

const name = reader({ type: 'string', minLength: 1, maxLength: LONGEST_NAME, pattern: '^[^<>]*$' }, (at, value) => {
  const isPlain =
    typeof value === 'string' && value.trim() && value.length <= LONGEST_NAME && !/[\p{Cc}<>]/u.test(value);
  check(isPlain, at, `1 to ${LONGEST_NAME} characters of plain text, without < or >`, value);
  return value;
});

/** A copy of an object that only a tool reads, and checks. */
const anyObject = reader({ type: 'object' }, (at, value) => {
  checkObject(at, value);
  return JSON.parse(JSON.stringify(value));
});

/** Reads ids that must differ, and adds each to `ids`. */
const uniqueId = (ids: Set<unknown>): Reader =>
  reader(safeName.schema, (at, id) => {
    check(!ids.has(id), at, 'unique', id);
    ids.add(id);
    return safeName(at, id);
  });

/** Reads one of the names that have been met so far. The error lists them, unless they are too many to read. */
const known = (names: Set<unknown>): Reader =>
  reader(safeName.schema, (at, value) => {
    if (names.has(value)) return value;
    const listed = [...names].filter(isSafeName);
    check(false, at, `one of ${listed.slice(0, 80).join(', ')}${listed.length > 80 ? ', …' : ''}`, value);
  });

/** Keeps the cost of a frame bounded, which the limits on each part and each swing alone do not. */
function checkCost(
  at: string,
  { parts = [], swings = [], shadow = [], drawings = [], skin }: Partial<Character>,
): void {
  let [bent, skinned, drawn] = [0, 0, 0];
  const cels = drawings.flatMap((drawing) => drawing?.cels ?? []).map((cel) => cel?.parts ?? []);
  const longestCel = Math.max(0, ...cels.map((cel) => cel.reduce((sum, ink) => sum + (ink?.path?.length ?? 0), 0)));
  check(
    longestCel <= MOST_SKINNED,
    `the paths of each of ${at}.drawings`,
    `at most ${MOST_SKINNED} characters`,
    longestCel,
  );
  const inks: readonly Partial<Part>[] = [...parts, ...shadow, ...cels.flat()].filter(Boolean);
  for (const { id = '', joint = '', path = '', clips = [], image } of inks) {
    const count = swings.filter(({ targets, baked }) => targets.includes(id) && !(skin && baked)).length;
    check(count <= MOST_STACKED, `the number of ${at}.swings on the part ${id}`, `at most ${MOST_STACKED}`, count);
    const paths = clips.reduce((sum, clip) => sum + (clip?.path?.length ?? 0), path.length);
    bent += count * path.length;
    skinned += skin?.weights?.[joint] ? paths : 0;
    drawn += paths + (image?.href?.length ?? 0);
  }
  check(bent <= MOST_BENT, `the paths that ${at}.swings bend`, `at most ${MOST_BENT} characters in all`, bent);
  check(
    skinned <= MOST_SKINNED,
    `the paths that ${at}.skin bends`,
    `at most ${MOST_SKINNED} characters in all`,
    skinned,
  );
  check(drawn <= MOST_DRAWN, `the paths and images of ${at}.parts`, `at most ${MOST_DRAWN} characters in all`, drawn);
}

/**
 * The reader of one character of a version, and with it the format's JSON Schema. It reads the fields in order, so
 * that each can refer to the colours, joints and parts before it.
 */
export function characterReader(version: Character['version'], attempt: Attempt): Reader<Fields> {
  const limits = LIMITS[version];
  const since2 = (readers: Record<string, Reader>) => (version >= 2 ? readers : {});
  const since3 = (readers: Record<string, Reader>) => (version >= 3 ? readers : {});
  const path = pathData(limits.path);
  const [colors, jointIds, partIds] = [new Set<string>(), new Set<string>(), new Set<string>()];

  const byName = { propertyNames: safeName.schema, additionalProperties: cssColor.schema };
  const palette = reader({ type: 'object', ...byName, maxProperties: limits.colors }, (at, value) => {
    checkObject(at, value);
    const entries = Object.entries(value);
    for (const key of Object.keys({ ...value, ...BASE_PALETTE })) colors.add(key);
    check(entries.length <= limits.colors, at, `at most ${limits.colors} colours`, entries.length);
    for (const [key, color] of entries) attempt(() => checkColors(at, { [key]: color }, true));
    return { ...value };
  });
  const outline = reader(path.schema, (at, value) => {
    const plain = path(at, value);
    const { width, height } = pathBounds(plain);
    check(width >= 1 && height >= 1, at, 'at least 1 unit wide and tall', plain);
    return plain;
  });
  const parent = reader(safeName.schema, (at, id) => {
    // The joint's own id has just been read, and is the last.
    check([...jointIds].slice(0, -1).includes(id as string), at, 'the id of a joint listed before it', id);
    return id;
  });
  const joint = object(
    attempt,
    { id: uniqueId(jointIds), pivot: point(attempt) },
    {
      parent,
      role: oneOf(ROLES),
      flex: number(-2, 2),
      ...since2({ slide: number(0) }),
      ...since3(boneReaders(attempt)),
    },
  );
  const paint = { fill: known(colors), stroke: known(colors), strokeWidth: number(0, 50), opacity: number(0, 1) };
  const ink = object(attempt, { path }, { ...paint, ...richPaintReaders(attempt, path) });
  const keyShapes = record({
    parameters: list(1, MOST_KEYED_PARAMETERS, text),
    paths: list(3, 3 ** MOST_KEYED_PARAMETERS, path),
  });
  const part = object(
    attempt,
    { id: uniqueId(partIds), joint: known(jointIds), path },
    {
      ...paint,
      overFace: flag,
      keys: reader(keyShapes.schema, (at, keys) => checkKeyShapes(at, keys, path)),
      ...since2(richPaintReaders(attempt, path)),
      ...since3({ alternate: flag }),
    },
  );
  const face = object(
    attempt,
    { joint: known(jointIds), x: number(), y: number(), width: number(0), height: number(0) },
    { scale: number(0.25, 4), ...since2({ own: flag }) },
  );
  const cel = object(attempt, { parts: array(attempt, 1, limits.parts, ink) }, { duration: number(10, 60_000) });
  const drawing = object(attempt, { id: uniqueId(new Set()), cels: array(attempt, 1, MOST_CELS, cel) });
  const poseNames = new Set();
  const pose = reader(variantReader([]).schema, (at, value) => {
    const variant = readPose(at, value, [...colors]);
    uniqueId(poseNames)(`${at}.name`, variant.name);
    return variant;
  });

  return object(
    attempt,
    {
      version: reader({ enum: [1, 2, 3] }, (at, given) => {
        const isLater = typeof given !== 'object' && Number(given) > 3;
        check(given === version, at, isLater ? '1, 2 or 3 (a later one needs a newer statepet)' : '1, 2 or 3', given);
        return version;
      }),
      name,
      palette,
      outline,
      joints: array(attempt, 1, MOST_JOINTS, joint),
      parts: array(attempt, 1, limits.parts, part),
      face,
    },
    {
      swings: reader({ type: 'array', items: swingFields.schema }, (at, value) => checkSwings(value, partIds, at)),
      ...since2({ mirror: flag, poses: array(attempt, 0, limits.poses, pose) }),
      ...since3({
        skin: skinReader(attempt, known(jointIds)),
        corner: point(attempt),
        lineWidth: number(0, 10),
        shadow: array(attempt, 0, MOST_SHADOW_INKS, ink),
        drawings: array(attempt, 0, MOST_DRAWINGS, drawing),
        imported: record(
          {
            drawing: text,
            hash: text,
            box: record({ x: number(), y: number(), width: number(), height: number() }),
            bones: list(
              0,
              MOST_JOINTS + 1,
              record({ id: text, root: point(attempt), tip: point(attempt), doubtful: flag }),
            ),
            options: anyObject,
            made: anyObject,
          },
          { files: list(0, MOST_DRAWINGS, record({ file: text, poses: list(0, limits.poses, text) })) },
        ),
      }),
    },
  );
}

export function readCharacter(data: unknown, attempt: Attempt): Fields {
  checkObject('character', data);
  const { version } = data as Fields;
  const character = characterReader(version === 1 || version === 2 ? version : 3, attempt)('character', data);
  checkCost('character', character as Partial<Character>);
  return character;
}

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/**
 * Checks a character, whether written in code or parsed from JSON, and returns a frozen copy without unknown keys.
 * An error gives the path to the field at fault. A misspelt colour is only a warning, so that a stored file still opens.
 */
export function defineCharacter(data: CharacterSpec): Character;
export function defineCharacter(data: unknown): Character;
export function defineCharacter(data: unknown): Character {
  const character = readCharacter(data, (read) => read());
  warnOfMisspelt('character', character);
  return deepFreeze(character) as unknown as Character;
}
