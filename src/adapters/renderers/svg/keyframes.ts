import { memo } from '../../../engine/memo';
import type { FaceFrame } from '../../../ports/face';
import type { Frame } from '../../../ports/frame';
import { IDENTITY, type Matrix, matrixText, multiply, place, round } from '../../../render/matrix';
import { isMirrored } from '../../../render/own-face';
import { type Key, largestOf } from '../../../render/scene/keys';
import { type Track, tracksOf } from '../../../render/scene/tracks';

/** Some frames, ready for the compositor. */
export interface Keyframes {
  /** Each effect is parsed once, and copied for each pet that plays it. A track that holds still has none. */
  readonly layers: readonly { readonly track: Track; readonly effect: KeyframeEffect | null }[];
  /** For each frame, text that differs between faces that look different. */
  readonly faces: readonly string[];
}

/** How finely they are played. */
export interface Detail {
  /** As for `tracksOf`. */
  readonly slack: number;
  /** How many times larger than they show the layers are painted. */
  readonly paintScale: number;
}

const MIRROR = place(100, 0, -1, 1);
/** A share of a step that is too short for any clock. With none at all, browsers drop the keyframe. */
const INSTANT = 1e-7;
/** All pets together spend this long in one display frame on loops that can wait. */
const SPARE_MS = 4;

/** Browsers blend mirrored matrices badly, so the body's keyframes leave this out. */
export const mirrorOf = (frame: Frame): Matrix => (isMirrored(frame) ? MIRROR : IDENTITY);

const looksOf = ({ eyes, lips, blush }: FaceFrame): string => JSON.stringify([eyes, lips, Math.round(blush * 8)]);

function effectOf(track: Track, frames: readonly Frame[], { paintScale }: Detail): KeyframeEffect | null {
  const mirror = track.isOnBody ? mirrorOf(frames[0] as Frame) : IDENTITY;
  const keyframeOf = ({ step, matrix, opacity }: Key) => ({
    offset: step / (frames.length - 1),
    transform: matrixText(multiply(mirror, matrix)),
    // Each animated property costs the compositor, even one that holds still.
    ...(track.fades && { opacity: round(opacity) }),
  });
  const [first] = track.keys as [Key];
  const keyframes = track.keys.map(keyframeOf);
  if (!track.fades && keyframes.every(({ transform }) => transform === keyframes[0]?.transform)) return null;
  // The compositor moves a bitmap of the layer, which blurs it unless the bitmap is finer than the screen. It paints
  // the bitmap for the largest keyframe, so there is an enlarged one that lasts no time and is never shown.
  keyframes.splice(
    1,
    0,
    keyframeOf({ ...first, step: INSTANT, matrix: multiply(largestOf(track.keys).matrix, place(0, 0, paintScale)) }),
    keyframeOf({ ...first, step: 2 * INSTANT }),
  );
  return new KeyframeEffect(null, keyframes);
}

function* convert(frames: readonly Frame[], detail: Detail): Generator<void, Keyframes> {
  const layers = [];
  const faces = [];
  for (const track of yield* tracksOf(frames, detail.slack))
    yield void layers.push({ track, effect: effectOf(track, frames, detail) });
  for (const { face } of frames) yield void faces.push(looksOf(face));
  return { layers, faces };
}

type Job = { readonly work: Generator<void, Keyframes>; result?: Keyframes };

/** Pets that move alike are given the same `joints` objects, and so find each other's work. */
const jobsOf = memo((_: Frame['joints']) => new Map<string, Job>());
let spare = { frameTime: -1, endsAt: 0 };

function hasSpareTime(): boolean {
  const frameTime = Number(document.timeline.currentTime);
  if (frameTime !== spare.frameTime) spare = { frameTime, endsAt: performance.now() + SPARE_MS };
  return performance.now() < spare.endsAt;
}

/** The keyframes from the first frame to the last. If they `canWait`, it may give nothing until it is asked again. */
export function keyframesOf(frames: readonly Frame[], detail: Detail, canWait: boolean): Keyframes | undefined {
  const jobs = jobsOf((frames[0] as Frame).joints);
  const name = JSON.stringify(detail);
  const job = jobs.get(name) ?? { work: convert(frames, detail) };
  jobs.set(name, job);
  while (!job.result && (!canWait || hasSpareTime())) job.result = job.work.next().value ?? undefined;
  return job.result;
}
