import { EYE_NAMES } from '../../engine/face/eyes';
import { eyesFace, lineFace } from '../../engine/face/plain';
import { posePreview } from '../../engine/preview';
import { defineCharacter } from '../../formats/character/define';
import type { Frame } from '../../ports/frame';
import type { Loop } from '../../ports/renderer';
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

/** A frozen copy, so that a renderer that writes to it throws, and harms nothing shared. */
function frozen<T>(value: T): T {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, frozen(item)] as const);
  return Object.freeze(Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries)) as T;
}

/** A pose's steady motion, as a pet would offer it. */
export const loopOf = (pose: Pose): Loop => ({
  start: 0,
  period: 4000,
  smooth: false,
  frames: () => Array.from({ length: 20 }, (_, i) => frozen(posePreview(pose, { time: 200 * i }))),
});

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
