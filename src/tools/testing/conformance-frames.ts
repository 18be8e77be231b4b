import { EYE_NAMES } from '../../engine/face/eyes';
import { eyesFace, lineFace } from '../../engine/face/plain';
import { VARIANTS } from '../../engine/poses/variants';
import { posePreview } from '../../engine/preview';
import { defineCharacter } from '../../formats/character/define';
import type { Frame } from '../../ports/frame';
import type { PoseVariant } from '../../ports/pose';
import type { Journey, Loop } from '../../ports/renderer';
import { POSES, type Pose } from '../../vocabulary';

const SQUARE = 'M20 40L80 40L80 100L20 100Z';

/** The least that a character can be: one part, on a joint with no role, and no swings. */
const block = () =>
  defineCharacter({
    version: 1,
    name: 'Block',
    outline: SQUARE,
    palette: { clay: 'peru' },
    joints: [{ id: 'only', pivot: { x: 50, y: 100 } }],
    parts: [{ id: 'lump', joint: 'only', path: SQUARE, fill: 'clay' }],
    face: { joint: 'only', x: 30, y: 55, width: 40, height: 20 },
  });

/** A pose that no renderer has art for, with a prop at each depth and in a colour of its own. */
const JUGGLING: PoseVariant = {
  name: 'juggling',
  extends: 'working',
  palette: { ball: 'tomato' },
  props: (['back', 'held', 'front'] as const).map((depth, i) => ({
    parts: [{ path: 'M-5 0Q0 -10 5 0Q0 10 -5 0Z', fill: 'ball' }],
    at: 'crown',
    depth,
    x: 12 * (i - 1),
    rotation: [0, 90, 1000],
  })),
};

/** A frozen copy, so that a renderer that writes to it throws, and harms nothing shared. */
export function frozen<T>(value: T): T {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, frozen(item)] as const);
  return Object.freeze(Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries)) as T;
}

/** A pose's steady motion, as a pet would offer it. */
export function loopOf(pose: Pose): Loop {
  const at = (time: number) => frozen(posePreview(pose, { time }));
  const frames = () => Array.from({ length: 20 }, (_, step) => at(200 * step));
  return { start: 0, period: 4000, smooth: false, steps: 20, key: `checked ${pose}`, at, frames };
}

/** Half a second of travel to the right, as a pet would offer it. `move` gives a frame's changes from 0 to 1 along it. */
function journeyOf(pose: Pose, walking: boolean, move: (along: number) => Partial<Frame>): Journey {
  const frames = Array.from({ length: 11 }, (_, i) =>
    frozen({ ...posePreview(pose, { time: 50 * i, walking }), position: { x: 10 * i, y: 0 }, ...move(i / 10) }),
  );
  return { start: 0, duration: 500, frames: () => frames };
}

export const trialJourneys = (): [what: string, journey: Journey][] => [
  ['a hop', journeyOf('hopping', false, () => ({}))],
  ['a walk while working', journeyOf('working', true, () => ({}))],
  [
    'a throw off the platform',
    journeyOf('airborne', false, (along) => ({ rotation: 400 * along, altitude: along < 0.5 ? 100 * along : null })),
  ],
];

/** Frames of every kind that a pet can send, each with words for it. */
export function trialFrames(): [what: string, frame: Frame][] {
  const character = block();
  const thrown = { ...posePreview('airborne', { time: 100 }), rotation: 135 };
  const frames: [string, Frame][] = [
    ...POSES.flatMap((pose): [string, Frame][] => [
      [`${pose} under reduced motion`, posePreview(pose)],
      [`${pose} as it starts`, posePreview(pose, { time: 0 })],
      [`${pose} facing left, with the line face`, posePreview(pose, { time: 300, facing: 'left', face: lineFace })],
      [`${pose} on a one-part character`, posePreview(pose, { time: 700, character, face: eyesFace })],
    ]),
    ...[...Object.values(VARIANTS), JUGGLING].flatMap((variant): [string, Frame][] => [
      [`the variant ${variant.name} under reduced motion`, posePreview(variant)],
      [`the variant ${variant.name} facing left`, posePreview(variant, { time: 300, facing: 'left' })],
      [`the variant ${variant.name} on a one-part character`, posePreview(variant, { time: 700, character })],
    ]),
    ['walking while working', posePreview('working', { time: 100, walking: true })],
    ['ducked while waiting', posePreview('waiting', { time: 100, ducked: true })],
    ['speaking aloud', posePreview(VARIANTS.speaking, { time: 100, voice: { level: 1, shape: -1 } })],
    ['listening to a voice', posePreview('listening', { time: 100, voice: { level: 0.5, shape: 0 } })],
    ...EYE_NAMES.map((expression): [string, Frame] => [`the eye ${expression}`, posePreview('idle', { expression })]),
    ['progress of 0', posePreview('progress', { progress: 0 })],
    ['progress of 1', posePreview('progress', { progress: 1 })],
    ['away while working', posePreview('away', { base: 'working', time: 0 })],
    ['spawning while working', posePreview('spawning', { base: 'working', time: 400 })],
    ['thrown high', { ...thrown, altitude: 80 }],
    ['thrown with no platform below', { ...thrown, altitude: null }],
    ['recoloured and small', posePreview('idle', { size: 24, colors: { body: 'oklch(80% 0.1 200)' } })],
  ];
  return frames.map(([what, frame]) => [what, frozen(frame)]);
}
