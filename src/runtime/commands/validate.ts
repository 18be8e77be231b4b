import {
  checkObject,
  checkOneOf,
  flag,
  oneOf,
  orNull,
  quote,
  type Reader,
  type Readers,
  range,
  record,
  text,
  where,
} from '../../check';
import { checkColors } from '../../engine/characters/colors';
import { EYE_NAMES } from '../../engine/face/eyes';
import { readPose } from '../../engine/poses/define';
import { named, VARIANTS } from '../../engine/poses/variants';
import type { Character } from '../../ports/character';
import type { Face } from '../../ports/face';
import type { PetInput } from '../../ports/input';
import type { PetSettings, StatusOptions } from '../../ports/pet';
import type { PoseVariant } from '../../ports/pose';
import { EMOTIONS, type Pose, STATUSES } from '../../vocabulary';
import type { Command } from '../world/world';

const number = range();
const length = range(0);
const positive = range(1);
const fraction = range(0, 1);

const SETTINGS: Record<keyof PetSettings, Reader> = {
  character: where<Partial<Character>>(
    'a character from defineCharacter or statepet/characters',
    (value) => value?.version && value.outline && value.palette && value.face && value.joints?.map && value.parts?.map,
  ),
  face: where<Face>('a face from statepet/faces', (value) => value?.eyes?.dot && value.size),
  expression: orNull(oneOf(EYE_NAMES)),
  colors: (name, value) => {
    checkColors(name, value);
    return Object.freeze({ ...value });
  },
  reducedMotion: oneOf([true, false, 'system']),
  sleepAfterMs: orNull((name, value) => (value === Infinity ? null : length(name, value))),
  peek: flag,
};

const POINT: Readers = { x: number, y: number };
const POINTER: Readers = { id: number, ...POINT };

/** The required fields of each input, then the optional ones. */
const INPUTS: Record<PetInput['type'], [Readers, Readers?]> = {
  pointerdown: [POINTER],
  pointermove: [POINTER],
  pointerup: [POINTER],
  pointercancel: [{}, { id: number }],
  key: [{ key: text }, { shift: flag }],
  gaze: [{}, POINT],
  stage: [
    {},
    {
      bounds: record({ ...POINT, width: length, height: length }),
      platform: record({ ...POINT, width: length }),
      size: positive,
      fixed: flag,
      rtl: flag,
    },
  ],
  place: [{ at: orNull(number) }],
  walk: [{ to: orNull(number) }, { stroll: flag }],
  duck: [{ ducked: flag }],
  voice: [{ level: fraction }, { shape: range(-1, 1) }],
  visibility: [{ visible: flag }, { staysAwake: flag }],
  reducedMotion: [{ reduced: flag }],
  beat: [{ bpm: positive }],
};

export const readSettings = record({}, SETTINGS) as Reader<PetSettings>;

export function readInput(input: PetInput): PetInput {
  checkObject('input', input);
  const { type } = input;
  checkOneOf('input.type', type, Object.keys(INPUTS));
  // A gaze has both coordinates or neither.
  const [required, optional] = type === 'gaze' && (input.x ?? input.y) !== undefined ? [POINT] : INPUTS[type];
  return { type, ...record(required, optional)('input', input) } as PetInput;
}

/** Splits a pose's name, or a variant, into the pose that the charts see and the variant's checked copy. */
function splitPose<P extends Pose | null>(
  name: string,
  given: unknown,
  allowed: readonly P[],
  variants: readonly string[] = [],
): [P, { variant?: PoseVariant }] {
  if (typeof given !== 'object' || !given || Array.isArray(given)) {
    checkOneOf<unknown>(name, given, [...allowed, ...variants]);
    return [given as P, {}];
  }
  const variant = readPose(name, given);
  checkOneOf(`the pose that ${name} ${quote(variant.name, 60)} extends`, variant.extends, allowed.filter(Boolean));
  return [variant.extends, { variant }];
}

const statusOptions = record({}, { source: text, progress: orNull(fraction), label: text });

export function readStatus(given: unknown, options: StatusOptions = {}): Command {
  const [status, variant] = splitPose('status', named(given), STATUSES, Object.keys(VARIANTS));
  const checked = statusOptions('options', options);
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
