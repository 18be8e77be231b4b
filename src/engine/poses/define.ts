import {
  checkObject,
  checkOneOf,
  flag,
  list,
  oneOf,
  orNull,
  type Reader,
  range,
  reader,
  record,
  text,
  where,
} from '../../check';
import type { Ease, KeyedCurve } from '../../ports/curve';
import type { PoseProp, PoseVariant } from '../../ports/pose';
import { POSES, type Pose } from '../../vocabulary';
import { EASES } from '../animation/curve';
import { BASE_PALETTE } from '../characters/base-palette';
import { checkColors, safeName } from '../characters/colors';
import { CHANNELS } from '../clips/stance';
import { EYE_NAMES } from '../face/eyes';
import { MOUTHS } from '../face/mouths';
import { FX_KINDS } from '../fx/effects';
import { PROP_CHANNELS } from './curves';

const LONGEST_PATH = 10_000;
const LONGEST_MS = 60_000;
const MOST_KEYS = 128;
const NUMBERS_PER_COMMAND: Record<string, number> = { M: 2, L: 2, Q: 4, C: 6 };

/** Whether every command is followed by whole points, in plain numbers of at most three digits before the point. */
const isPath = (path: unknown): boolean =>
  typeof path === 'string' &&
  path.length <= LONGEST_PATH &&
  path[0] === 'M' &&
  path.split(/(?=[A-Z])/).every((command) => {
    const numbers = command.slice(1).match(/-?[^\s,-]+|-/g) ?? [];
    const isWhole = numbers.length && numbers.length % (NUMBERS_PER_COMMAND[command.charAt(0)] ?? NaN) === 0;
    return command.trim() === 'Z' || (isWhole && numbers.every((text) => /^-?(\d{1,3}(\.\d+)?|\.\d+)$/.test(text)));
  });

const hasDistinctIds = (props: readonly Pick<PoseProp, 'id'>[]): boolean =>
  new Set(props.map(({ id }, i) => id ?? `prop${i}`)).size === props.length;

const isInOrder = ({ keys, period = Infinity }: KeyedCurve): boolean =>
  keys.every(({ at, hold = 0 }, i) => at + hold <= (keys[i + 1]?.at ?? (keys[0]?.at ?? 0) + period));

/** Reads a value with one of several readers, by its form. */
const either = (pick: (value: unknown) => number, ...readers: Reader[]): Reader =>
  reader({ anyOf: readers.map(({ schema }) => schema) }, (at, value) => readers[pick(value)]?.(at, value));

/** `colors` are the names that its props may use. */
export function variantReader(colors: readonly string[]): Reader {
  const amount = range(-1000, 1000);
  const eye = oneOf(EYE_NAMES);
  const color = where(
    `a name in the pose's palette, or one of ${colors.join(', ')}`,
    (name) => colors.includes(name),
    text,
  );
  const period = range(100, LONGEST_MS);
  const time = range(0, LONGEST_MS);
  const triple = list(3, 3, range());
  const wave = reader(triple.schema, (at, value) =>
    Object.freeze(triple(at, value).map((item, i) => (i < 2 ? amount : period)(`${at}[${i}]`, item))),
  );
  const even = record({ through: list(2, MOST_KEYS, amount) }, { period });
  const key = record({ at: time, value: amount }, { ease: oneOf(Object.keys(EASES) as Ease[]), hold: time });
  const timed = where(
    'keys in order of time, each after the hold of the one before, and all within one period',
    isInOrder,
    record({ keys: list(1, MOST_KEYS, key) }, { period, delay: time }),
  );
  const formOf = (value: unknown) =>
    Object(value) !== value ? 0 : Array.isArray(value) ? 1 : 'keys' in (value as object) ? 2 : 3;
  const curve = either(formOf, amount, wave, timed, even);
  const curves = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, curve]));
  const channels = record({}, curves(CHANNELS));
  const clip = reader(channels.schema, (at, value) => {
    checkObject(at, value);
    for (const channel in value) checkOneOf(`each key of ${at}`, channel, CHANNELS);
    return channels(at, value);
  });
  const point = record({ x: amount, y: amount });
  const part = record(
    {
      path: where(
        `up to ${LONGEST_PATH} characters of path data with the absolute commands M, L, Q, C and Z`,
        isPath,
        text,
      ),
    },
    { fill: color, stroke: color, strokeWidth: range(0, 50), opacity: range(0, 1) },
  );
  const prop = record(
    { parts: list(0, 32, part) },
    {
      id: safeName,
      joint: safeName,
      at: oneOf(['crown', 'eyes', 'chest', 'side', 'corner']),
      ...curves(PROP_CHANNELS),
      leftHand: point,
      rightHand: point,
      depth: oneOf(['back', 'held', 'front']),
      unmirrored: flag,
      fine: flag,
    },
  );
  const interval = list(2, 2, range(200, 60_000));
  return record(
    { name: safeName, extends: oneOf(POSES) },
    {
      label: where('text of 1 to 200 characters', (label) => /^.{1,200}$/s.test(label), text),
      eyes: either((value) => Number(Array.isArray(value)), eye, list(1, 16, eye)),
      interval: orNull(where('the least time, then the most', ([least = 0, most = 0]) => least <= most, interval)),
      mouth: oneOf(Object.keys(MOUTHS)),
      blush: range(0, 1),
      effect: oneOf([...FX_KINDS, null]),
      effectPlace: record({ x: amount, y: amount, scale: amount }),
      clip,
      palette: reader({ type: 'object' }, (_, value) => Object.freeze({ ...(value as object) })),
      props: where('props with different ids', hasDistinctIds, list(0, 8, prop)),
      flourish: orNull(record({ clips: list(1, 8, clip), duration: range(100, 4000), after: range(4000, 120_000) })),
      duration: range(1, LONGEST_MS),
      still: time,
      tracks: flag,
      blinks: flag,
      talks: flag,
      companions: oneOf([0, 1, 2, 3]),
      drawing: safeName,
      motion: range(0, 1),
    },
  );
}

const checked = new WeakSet<object>();

/** As `definePose`, for a variant found at the path `at`. Its props may also use the colour names in `colors`. */
export function readPose(at: string, data: unknown, colors: readonly string[] = []): PoseVariant {
  checkObject(at, data);
  if (checked.has(data)) return data as PoseVariant;
  const { palette = {} } = data as PoseVariant;
  // Only a character's file gives `colors`.
  checkColors(`${at}.palette`, palette, colors.length > 0);
  const variant = variantReader([...Object.keys({ ...BASE_PALETTE, ...palette }), ...colors])(at, data) as PoseVariant;
  if (!colors.length) checked.add(variant);
  return variant;
}

/**
 * Checks a pose of your own, whether written in code or parsed from JSON, and returns a frozen copy without unknown
 * keys. An error gives the path to the field at fault.
 */
export function definePose<Extends extends Pose>(data: PoseVariant<Extends>): PoseVariant<Extends> {
  return readPose('pose', data) as PoseVariant<Extends>;
}
