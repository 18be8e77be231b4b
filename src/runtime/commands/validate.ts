import { check, checkBoolean, checkNumber, checkObject, checkOneOf, quote } from '../../check';
import { checkColors } from '../../engine/characters/colors';
import { EYE_NAMES } from '../../engine/face/eyes';
import { readPose } from '../../engine/poses/define';
import type { PetInput } from '../../ports/input';
import type { PetSettings, StatusOptions } from '../../ports/pet';
import type { PoseVariant } from '../../ports/pose';
import { EMOTIONS, type Pose, STATUSES } from '../../vocabulary';
import type { Command } from '../world/world';

/** Checks a field and returns what is stored, if that is not the value itself. */
// biome-ignore lint/suspicious/noExplicitAny: a reader looks into values that are not yet checked
type Reader = (name: string, value: any) => unknown;
type Readers = Record<string, Reader>;

/** A checked copy of the known fields. Those that are undefined are left out, unless they are `required`. */
function read<T>(name: string, value: unknown, readers: Readers, required = false): T {
  checkObject(name, value);
  const copy: Record<string, unknown> = {};
  for (const [key, reader] of Object.entries(readers)) {
    const field = (value as Record<string, unknown>)[key];
    if (field === undefined && !required) continue;
    const stored = reader(`${name}.${key}`, field);
    copy[key] = stored === undefined ? field : stored;
  }
  return copy as T;
}

const text: Reader = (name, value) => check(typeof value === 'string', name, 'a string', value);
const length: Reader = (name, value) => checkNumber(name, value, 0);
const positive: Reader = (name, value) => checkNumber(name, value, 1);
const between =
  (least: number, most: number): Reader =>
  (name, value) =>
    check(Number.isFinite(value) && value >= least && value <= most, name, `a number from ${least} to ${most}`, value);
const fraction = between(0, 1);
const orNull =
  (reader: Reader): Reader =>
  (name, value) =>
    value === null ? null : reader(name, value);
const record =
  (readers: Readers): Reader =>
  (name, value) =>
    read(name, value, readers, true);

const SETTINGS: Record<keyof PetSettings, Reader> = {
  character: (name, value) => {
    const whole =
      [1, 2].includes(value?.version) &&
      value.outline &&
      value.palette &&
      value.face &&
      value.joints?.map &&
      value.parts?.map;
    check(whole, name, 'a character from defineCharacter or statepet/characters', value);
  },
  face: (name, value) => check(value?.eyes?.dot && value.size, name, 'a face from statepet/faces', value),
  expression: orNull((name, value) => checkOneOf(name, value, EYE_NAMES)),
  colors: (name, value) => {
    checkColors(name, value);
    return Object.freeze({ ...value });
  },
  reducedMotion: (name, value) => checkOneOf(name, value, [true, false, 'system']),
  sleepAfterMs: orNull((name, value) => (value === Infinity ? null : length(name, value))),
  peek: checkBoolean,
};

const POINT: Readers = { x: checkNumber, y: checkNumber };
const POINTER: Readers = { id: checkNumber, ...POINT };

/** The required fields of each input, then the optional ones. */
const INPUTS: Record<PetInput['type'], [Readers, Readers?]> = {
  pointerdown: [POINTER],
  pointermove: [POINTER],
  pointerup: [POINTER],
  pointercancel: [{}, { id: checkNumber }],
  key: [{ key: text }, { shift: checkBoolean }],
  gaze: [{}, POINT],
  stage: [
    {},
    {
      bounds: record({ ...POINT, width: length, height: length }),
      platform: record({ ...POINT, width: length }),
      size: positive,
      fixed: checkBoolean,
    },
  ],
  place: [{ at: orNull(checkNumber) }],
  walk: [{ to: orNull(checkNumber) }, { stroll: checkBoolean }],
  duck: [{ ducked: checkBoolean }],
  voice: [{ level: fraction }, { shape: between(-1, 1) }],
  visibility: [{ visible: checkBoolean }, { staysAwake: checkBoolean }],
  reducedMotion: [{ reduced: checkBoolean }],
  beat: [{ bpm: positive }],
};

export const readSettings = (name: string, settings: unknown): PetSettings => read(name, settings, SETTINGS);

export function readInput(input: PetInput): PetInput {
  checkObject('input', input);
  const { type } = input;
  checkOneOf('input.type', type, Object.keys(INPUTS));
  const [required, optional = {}] = INPUTS[type];
  const halfPoint = type === 'gaze' && (input.x ?? input.y) !== undefined;
  return {
    type,
    ...read<object>('input', input, required, true),
    ...read<object>('input', input, optional, halfPoint),
  } as PetInput;
}

/** Splits a pose's name, or a variant, into the pose that the charts see and the variant's checked copy. */
function splitPose<P extends Pose | null>(
  name: string,
  given: unknown,
  allowed: readonly P[],
): [P, { variant?: PoseVariant }] {
  if (typeof given !== 'object' || !given || Array.isArray(given)) {
    checkOneOf(name, given, allowed);
    return [given, {}];
  }
  const variant = readPose(name, given);
  checkOneOf(`the pose that ${name} ${quote(variant.name, 60)} extends`, variant.extends, allowed.filter(Boolean));
  return [variant.extends, { variant }];
}

export function readStatus(given: unknown, options: StatusOptions = {}): Command {
  const [status, variant] = splitPose('status', given, STATUSES);
  const checked = read<StatusOptions>('options', options, { source: text, progress: orNull(fraction), label: text });
  return { type: 'status', status, source: 'default', progress: null, ...variant, ...checked };
}

export function readMood(given: unknown): Command {
  const [mood, variant] = splitPose('mood', given, [...EMOTIONS, null]);
  return { type: 'mood', mood, ...variant };
}

export function readReaction(given: unknown): Command {
  const [emotion, variant] = splitPose('emotion', given, EMOTIONS);
  return { type: 'react', emotion, ...variant };
}
