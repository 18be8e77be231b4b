import { check, checkBoolean, checkNumber, checkObject, checkOneOf } from '../check';
import type { Frame, Voice } from '../ports/frame';
import type { Point } from '../ports/geometry';
import type { PetSettings } from '../ports/pet';
import type { PoseVariant } from '../ports/pose';
import { type Base, type Facing, POSES, type Pose, STATUSES } from '../vocabulary';
import { bake } from './animation/bake';
import { checkColors } from './characters/colors';
import { defaultCharacter } from './characters/default';
import { cuteFace } from './face/cute';
import { EYE_NAMES } from './face/eyes';
import { frameAt } from './frame';
import { startMotion } from './motion/state';
import { traitsOf } from './poses';
import { definePose } from './poses/define';
import { named, type VariantName } from './poses/variants';
import type { Situation } from './situation';
import { swingValues } from './swing/state';
import { firstTake, type Take } from './take';

export interface PreviewOptions extends Pick<PetSettings, 'character' | 'face' | 'expression' | 'colors'> {
  /** Milliseconds into the pose. Without it, the frame is the pose's still, as under reduced motion. */
  time?: number;
  /** Default: `'right'`. */
  facing?: Facing;
  /** The side of the pet's box, in pixels. Default: 100. */
  size?: number;
  /** From 0 to 1. Default: null, which is unknown. */
  progress?: number | null;
  /** Where the poses that follow the pointer look, within the unit circle. It counts only with a `time`. */
  gaze?: Point;
  /** The status under the pose, whose effect shows through it. Default: the pose itself if it is one, else idle. */
  base?: Base;
  /** Lays the walk over the pose. It repeats every 500 ms. */
  walking?: boolean;
  /** Sinks it behind its platform, as when it keeps clear of a control. */
  ducked?: boolean;
  /** A voice that it speaks with, or hears while `listening`. It counts only with a `time`. */
  voice?: Voice;
}

const BASES: readonly Base[] = [...STATUSES, 'sleeping'];
/** Long enough before the pose for every blend into it to be over. */
const LONG_AGO = -60_000;
const BREATHING = startMotion();

/** A take in which a pose begins at time 0, with nothing to blend from. Without a `time`, it shows the pose's still. */
export function previewTake(given: Pose | VariantName | PoseVariant, options: PreviewOptions): Take {
  const shown = named(given) as Pose | PoseVariant;
  const variant = shown && typeof shown === 'object' ? definePose(shown) : undefined;
  const pose = variant?.extends ?? shown;
  checkOneOf('pose', pose, POSES);
  checkObject('options', options);
  const {
    character = defaultCharacter,
    face = cuteFace,
    expression = null,
    colors = {},
    time,
    facing = 'right',
    size = 100,
    progress = null,
    gaze = { x: 0, y: 0 },
    base = BASES.find((name) => name === pose) ?? 'idle',
    walking = false,
    ducked = false,
    voice,
  } = options as PreviewOptions;
  check(character?.parts && character.joints, 'options.character', 'a character from defineCharacter', character);
  check(face?.eyes, 'options.face', 'a face from statepet/faces', face);
  if (expression !== null) checkOneOf('options.expression', expression, EYE_NAMES);
  checkColors('options.colors', colors);
  if (time !== undefined) checkNumber('options.time', time, 0);
  checkOneOf('options.facing', facing, ['left', 'right']);
  checkNumber('options.size', size, 1);
  const isShare = progress === null || (typeof progress === 'number' && progress >= 0 && progress <= 1);
  check(isShare, 'options.progress', 'from 0 to 1, or null', progress);
  checkNumber('options.gaze.x', gaze?.x);
  checkNumber('options.gaze.y', gaze.y);
  checkOneOf('options.base', base, BASES);
  checkBoolean('options.walking', walking);
  checkBoolean('options.ducked', ducked);
  if (voice !== undefined) {
    checkNumber('options.voice.level', voice?.level, 0);
    checkNumber('options.voice.shape', voice.shape, -1);
  }

  const { eyes } = traitsOf(pose, variant, character);
  const reach = Math.max(1, Math.hypot(gaze.x, gaze.y));
  const situation: Situation = {
    seed: 0,
    pose,
    variant,
    baseVariant: base === pose ? variant : undefined,
    poseSince: 0,
    duration: null,
    base,
    progress,
    mode: 'idle',
    motion: BREATHING,
    ducked,
    ...(walking && { walkingSince: LONG_AGO }),
    ...(voice && { voice: { level: Math.min(1, voice.level), shape: Math.min(1, voice.shape) } }),
    eye: expression ?? eyes[0] ?? 'dot',
    gaze: { x: gaze.x / reach, y: gaze.y / reach },
    facing,
    position: { x: size / 2, y: size },
    size,
    rotation: 0,
    altitude: 0,
    squashedAt: null,
    reducedMotion: time === undefined,
    character,
    face,
    colors,
  };
  return firstTake({ situation, run: 0, drift: { x: 0, y: 0 } }, LONG_AGO);
}

/** A settled frame of any pose or variant, phases included, with no pet and no clock. Its swings are at rest. */
export function posePreview(shown: Pose | VariantName | PoseVariant, options: PreviewOptions = {}): Frame {
  const take = previewTake(shown, options);
  const { character } = take.situation;
  const frame = frameAt({ ...take, sway: { restedAt: Infinity } }, options.time ?? bake(take.situation).traits.still);
  return { ...frame, swings: swingValues(character) };
}
