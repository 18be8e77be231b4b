import { blinkStart, opennessAt } from '../../engine/face/blink';
import { memo } from '../../engine/memo';
import { posePeriod, traitsOf } from '../../engine/poses';
import { definePose } from '../../engine/poses/define';
import { type PreviewOptions, posePreview } from '../../engine/preview';
import { blend } from '../../engine/spring';
import { advanceSwings, startSwings, swingValues } from '../../engine/swing/state';
import type { Character } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import type { PoseVariant } from '../../ports/pose';
import type { Pose } from '../../vocabulary';

/** A pose to draw, and who acts it. */
export interface Subject extends Omit<PreviewOptions, 'time'> {
  readonly shown: Pose | PoseVariant;
  readonly character: Character;
}

/** 25 frames a second, which a GIF can state exactly. */
export const FRAME_MS = 40;
const BLINK_WINDOW_MS = 240;
const JOINING_FRAMES = 4;
/** How long a pose that plays forth and back rests at each end. */
const REST_MS = 480;
/** Joints and props that differ by less than this, in art units, degrees or scale, are in the same place. */
const TOLERANCE = 0.01;

export const traitsOfSubject = ({ shown, character }: Subject) =>
  typeof shown === 'string' ? traitsOf(shown, undefined, character) : traitsOf(shown.extends, shown, character);

/** Flourishes come now and then, and so have no place in a loop. */
const steady = (variant: PoseVariant): PoseVariant => ({ ...variant, flourish: null });
const steadyCharacter = memo(
  (character: Character): Character => ({ ...character, poses: character.poses?.map(steady) }),
);
const steadyPose = memo(({ shown }: Subject) =>
  definePose(steady(typeof shown === 'string' ? { name: 'exported', extends: shown } : shown)),
);

/** The pose's frame at a time, or its still. It has open eyes, and no shadow, since it stands on no ground. */
export function frameOf(subject: Subject, time?: number): Frame {
  const frame = posePreview(steadyPose(subject), { ...subject, character: steadyCharacter(subject.character), time });
  return { ...frame, altitude: null, face: { ...frame.face, openness: 1 } };
}

/** The frame with its eyes as they are `ms` into a blink. */
export const blinking = (frame: Frame, ms: number): Frame => ({
  ...frame,
  face: { ...frame.face, openness: opennessAt(0, blinkStart(0, 0) + ms) },
});

/** How far apart two frames' joints, props and marks are, as the sum of their differences. */
export function distanceBetween(a: Frame, b: Frame): number {
  const placings = ({ joints, props = [], fx }: Frame) => [
    ...Object.values(joints),
    ...props.map(({ transform }) => transform),
    ...fx.flatMap(({ marks }) => marks),
  ];
  const others = placings(b);
  return placings(a).reduce((sum, { x, y, rotation, scaleX, scaleY }, i) => {
    const other = others[i];
    if (!other) return sum;
    const turn = Math.abs(rotation - other.rotation) % 360;
    const stretch = Math.hypot(scaleX - other.scaleX, scaleY - other.scaleY);
    return sum + Math.hypot(x - other.x, y - other.y) + Math.min(turn, 360 - turn) / 4 + 50 * stretch;
  }, 0);
}

/** The times in the pose that make one loop, `FRAME_MS` apart in play. */
function timesOf(subject: Subject): number[] {
  const traits = traitsOfSubject(subject);
  const period = posePeriod(traits);
  const span = (start: number, length: number) =>
    Array.from({ length: Math.round(length / FRAME_MS) }, (_, i) => start + i * FRAME_MS);
  const first = frameOf(subject, 0);
  if (distanceBetween(first, frameOf(subject, period)) < TOLERANCE) return span(0, period);
  // It does not end as it began. A status is held, so its loop is the steady part that follows.
  if (first.base === first.pose && !traits.fades) return span(period, period);
  const forth = span(0, traits.duration + FRAME_MS);
  const rest = (time = 0) => span(0, REST_MS).fill(time);
  return [...forth, ...rest(forth.at(-1)), ...[...forth].reverse(), ...rest()];
}

/** Ears and tails follow the body. The loop is run once unseen, so that they swing at its start as at its end. */
function withSwings(frames: readonly Frame[], character: Character): Frame[] {
  const swings = startSwings(character, 0);
  const drive = (time: number) => {
    const frame = frames[Math.round(time / FRAME_MS) % frames.length] as Frame;
    const joints = character.joints.flatMap(({ id, role }) => (role ? [[role, frame.joints[id]]] : []));
    return { ...frame, rig: Object.fromEntries(joints) };
  };
  return frames.map((frame, i) => ({
    ...frame,
    swings: swingValues(advanceSwings(swings, character, drive, (frames.length + i) * FRAME_MS)),
  }));
}

/** A talking mouth keeps no step with the pose, so the last frames ease it to where it begins. */
function withLipsJoined(frames: readonly Frame[]): Frame[] {
  const { lips } = (frames[0] as Frame).face;
  return frames.map((frame, i) => {
    const share = 1 - (frames.length - i) / JOINING_FRAMES;
    return share > 0 ? { ...frame, face: { ...frame.face, lips: blend(frame.face.lips, lips, share) } } : frame;
  });
}

/** One seamless loop of a pose, with a blink if it blinks. */
export function loopOf(subject: Subject): Frame[] {
  const posed = timesOf(subject).map((time) => frameOf(subject, time));
  const frames = withSwings(withLipsJoined(posed), subject.character);
  const start = traitsOfSubject(subject).blinks ? Math.round(0.6 * frames.length) : Infinity;
  return frames.map((frame, i) => {
    const ms = (i - start) * FRAME_MS;
    return ms >= 0 && ms < BLINK_WINDOW_MS ? blinking(frame, ms) : frame;
  });
}
