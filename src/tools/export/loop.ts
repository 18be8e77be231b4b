import { bake } from '../../engine/animation/bake';
import { commonPeriod } from '../../engine/animation/curve';
import { blinkStart, opennessAt } from '../../engine/face/blink';
import { frameAt } from '../../engine/frame';
import { memo } from '../../engine/memo';
import { type PreviewOptions, posePreview, previewTake } from '../../engine/preview';
import { blend } from '../../engine/spring';
import { nextTake, type Take } from '../../engine/take';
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
const LONGEST_MS = 16_000;
/** In a sequence, each pose lasts one breath. */
const SCENE_MS = 4000;
const BLINK_WINDOW_MS = 240;
const JOINING_FRAMES = 4;
/** How long a pose that plays forth and back rests at each end. */
const REST_MS = 480;
/** Joints and props that differ by less than this, in art units, degrees or scale, are in the same place. */
const TOLERANCE = 0.01;

/** The pose as it plays from time 0, without the blinks and flourishes that come only now and then. */
const takeOf = memo((subject: Subject): Take => {
  const { situation, ...first } = previewTake(subject.shown, { ...subject, time: 0 });
  const take = { ...first, situation: { ...situation, steady: true } };
  // Beginning the take anew lets keys that play once shake the pendulums.
  return nextTake(take, take, 0);
});

export const traitsOfSubject = (subject: Subject) => bake(takeOf(subject).situation).traits;

/** An exported pet stands on no ground, so it has a shadow only if its drawing does. */
const afloat = (frame: Frame): Frame => ({ ...frame, altitude: frame.character.shadow ? 0 : null });

/** The pose's frame at a time, or its still. */
export const frameOf = (subject: Subject, time?: number): Frame =>
  afloat(time === undefined ? posePreview(subject.shown, subject) : frameAt(takeOf(subject), time));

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
  const { situation, grooves } = takeOf(subject);
  const { traits, period: own } = bake(situation);
  // Loops that never line up with the breath are cut at their own end, which hides the seam best.
  const period = [
    commonPeriod([own, own && traits.drawing && traits.motion === 0 ? 0 : grooves[0].period]),
    own,
    LONGEST_MS,
  ].find(Number.isFinite) as number;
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

/** A talking mouth keeps no step with the pose, so the last frames ease it to where it begins. */
function withLipsJoined(frames: readonly Frame[]): Frame[] {
  const { lips } = (frames[0] as Frame).face;
  return frames.map((frame, i) => {
    const share = 1 - (frames.length - i) / JOINING_FRAMES;
    return share > 0 ? { ...frame, face: { ...frame.face, lips: blend(frame.face.lips, lips, share) } } : frame;
  });
}

/** The frames with one blink, if the pose blinks. */
function withBlink(frames: readonly Frame[], subject: Subject): Frame[] {
  const start = traitsOfSubject(subject).blinks ? Math.round(0.6 * frames.length) : Infinity;
  return frames.map((frame, i) => {
    const ms = (i - start) * FRAME_MS;
    return ms >= 0 && ms < BLINK_WINDOW_MS ? blinking(frame, ms) : frame;
  });
}

/** One seamless loop of a pose. */
export const loopOf = (subject: Subject): Frame[] =>
  withBlink(withLipsJoined(timesOf(subject).map((time) => frameOf(subject, time))), subject);

/** For a status that begins with keys that play once, as `done` does with its cheer: its frames until they are over. */
export function openingOf(subject: Subject): Frame[] | undefined {
  const { situation } = takeOf(subject);
  const { end } = bake(situation);
  if (!end || situation.base !== situation.pose) return undefined;
  return Array.from({ length: Math.ceil((end + REST_MS) / FRAME_MS) }, (_, i) => frameOf(subject, i * FRAME_MS));
}

/** Several poses in order, each entered as a live pet enters it. The last leads back into the first. */
export function sequenceOf(subjects: readonly Subject[]): Frame[] {
  let take = takeOf(subjects.at(-1) as Subject);
  // The start is on the grid of every pose's loops, and late enough for the last pose to have settled.
  let now = LONGEST_MS;
  return subjects.flatMap((subject) => {
    const { situation, run, drift } = takeOf(subject);
    const start = now;
    const { fades, duration } = bake(situation).traits;
    now += fades
      ? FRAME_MS * Math.ceil(duration / FRAME_MS)
      : SCENE_MS * Math.max(1, Math.ceil(bake(situation).end / SCENE_MS));
    take = nextTake(take, { situation: { ...situation, poseSince: start }, run, drift }, start);
    const times = Array.from({ length: (now - start) / FRAME_MS }, (_, i) => start + i * FRAME_MS);
    return withBlink(
      times.map((time) => afloat(frameAt(take, time))),
      subject,
    );
  });
}
