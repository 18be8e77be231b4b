import { check, checkBoolean, checkNumber, checkObject, checkOneOf } from '../../check';
import { checkColors } from '../../engine/characters/colors';
import { EYE_NAMES } from '../../engine/face/eyes';
import type { PetInput } from '../../ports/input';
import type { PetSettings, StatusOptions } from '../../ports/pet';
import { STATUSES, type Status } from '../../vocabulary';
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
      value?.version === 1 && value.outline && value.palette && value.face && value.joints?.map && value.parts?.map;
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
  visibility: [{ visible: checkBoolean }],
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

export function readStatus(status: Status, options: StatusOptions = {}): Command {
  checkOneOf('status', status, STATUSES);
  const fraction: Reader = (name, value) =>
    check(Number.isFinite(value) && value >= 0 && value <= 1, name, 'a number from 0 to 1', value);
  const given = read<StatusOptions>('options', options, { source: text, progress: orNull(fraction) });
  return { type: 'status', status, source: 'default', progress: null, ...given };
}
