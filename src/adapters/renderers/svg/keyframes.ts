import { cached, memo } from '../../../engine/memo';
import type { Character } from '../../../ports/character';
import type { FaceFrame } from '../../../ports/face';
import type { Frame } from '../../../ports/frame';
import type { Journey, Loop } from '../../../ports/renderer';
import { IDENTITY, type Matrix, matrixText, multiply, place, round } from '../../../render/matrix';
import { isMirrored } from '../../../render/own-face';
import { COARSE_SLACK, type Layer, largestOf, layersOf, type Step, stepOf } from '../../../render/scene/layers';
import type { Placing } from '../../../render/scene/node';
import { sceneOf } from '../../../render/scene/scene';
import { withoutSignals } from './signals';

/** A loop or a journey, ready for the compositor. */
export interface Keyframes {
  readonly first: Frame;
  /** Each effect is parsed once, and copied for each pet that plays it. A layer that holds still has none. */
  readonly layers: readonly (Layer & { readonly effect: KeyframeEffect | null })[];
  /** For each step, the last included, text that differs between faces that look different. */
  readonly faces: readonly string[];
  readonly spins: boolean;
}

/** Where they are played. */
export interface Setting {
  readonly crowded: boolean;
  /** How many times larger than they show the layers are painted. */
  readonly paintScale: number;
}

const MIRROR = place(100, 0, -1, 1);
/** A share of a plan that is too short for any clock. With none at all, browsers drop the keyframe. */
const INSTANT = 1e-8;
/** All pets together spend this long in one display frame on loops that can wait. */
const SPARE_MS = 5;

/** Browsers blend mirrored matrices badly, so the body's keyframes leave this out. */
export const mirrorOf = (frame: Frame): Matrix => (isMirrored(frame) ? MIRROR : IDENTITY);

const shapeOf = ({ eyes, lips, blush }: FaceFrame): string => JSON.stringify([eyes, lips, Math.round(blush * 8)]);

function effectOf({ placings, fades, isOnBody }: Layer, first: Frame, paintScale: number): KeyframeEffect | null {
  const mirror = isOnBody ? mirrorOf(first) : IDENTITY;
  const valuesOf = ({ matrix, opacity }: Placing) => ({
    transform: matrixText(multiply(mirror, matrix)),
    // Each animated property costs the compositor, even one that holds still.
    ...(fades && { opacity: round(opacity) }),
  });
  const values = placings.map(valuesOf);
  const texts = values.map(({ transform, opacity }) => transform + opacity);
  if (texts.every((text) => text === texts[0])) return null;
  const keyframes = values.flatMap((value, step) =>
    texts[step] === texts[step - 1] && texts[step] === texts[step + 1]
      ? []
      : { ...value, offset: step / (values.length - 1) },
  );
  // The compositor moves a bitmap of the layer, which blurs it unless the bitmap is finer than the screen. It paints
  // the bitmap for the largest keyframe, so there is an enlarged one that lasts no time and is never shown.
  const start = placings[0] as Placing;
  const enlarged = { ...start, matrix: multiply(largestOf(placings).matrix, place(0, 0, paintScale)) };
  keyframes.splice(1, 0, { ...valuesOf(enlarged), offset: INSTANT }, { ...valuesOf(start), offset: 2 * INSTANT });
  return new KeyframeEffect(null, keyframes);
}

function* stepsOf(plan: Loop | Journey): Generator<void, Step[]> {
  const read = (frame: Frame) => stepOf(withoutSignals(frame), sceneOf(frame));
  if (!('period' in plan)) return plan.frames().map(read);
  const steps: Step[] = [];
  for (let step = 0; step < plan.steps; step++) {
    yield void steps.push(read(plan.at(plan.start + (step * plan.period) / plan.steps)));
  }
  return [...steps, steps[0] as Step];
}

function* convert(plan: Loop | Journey, { crowded, paintScale }: Setting): Generator<void, Keyframes> {
  const steps = yield* stepsOf(plan);
  const { frame: first } = steps[0] as Step;
  const spins = first.rotation !== steps.at(-1)?.frame.rotation;
  // A crowd has layers only for large moves, and so has a flight, in which nobody could see the small ones.
  // A talking pet is redrawn often, and pays for each of its layers every time.
  const slack = crowded || spins ? COARSE_SLACK : 'period' in plan && !first.face.talking ? 35 / first.size : 2;
  const layers = [];
  for (const layer of yield* layersOf(steps, slack)) {
    yield void layers.push({ ...layer, effect: effectOf(layer, first, paintScale) });
  }
  return { first, layers, spins, faces: steps.map(({ frame }) => shapeOf(frame.face)) };
}

type Job = { readonly work: Generator<void, Keyframes>; result?: Keyframes };

/** An agent goes round a few poses again and again, so the latest loops of each character are kept. */
const jobsOf = memo((_: Character) => cached<Job>(8));
let spare = { frameTime: -1, endsAt: 0 };

function hasSpareTime(): boolean {
  const frameTime = Number(document.timeline.currentTime);
  if (frameTime !== spare.frameTime) spare = { frameTime, endsAt: performance.now() + SPARE_MS };
  return performance.now() < spare.endsAt;
}

/** Pets that move alike share one job. A host may have changed the loop's frames, so what it can change is in the name. */
function jobFor(loop: Loop, setting: Setting): Job {
  const { character, size, altitude, rotation, sink, props, fx } = loop.at(loop.start);
  const name = JSON.stringify([
    loop.key,
    loop.steps,
    setting,
    size,
    altitude,
    rotation,
    sink,
    props?.length,
    fx.length,
  ]);
  return jobsOf(character)(name, () => ({ work: convert(loop, setting) }));
}

/** Gives a function that works on a plan's keyframes. For a loop, which can wait, it gives nothing until they are ready. */
export function keyframesOf(plan: Loop | Journey, setting: Setting): () => Keyframes | undefined {
  const canWait = 'period' in plan;
  const job: Job = canWait ? jobFor(plan, setting) : { work: convert(plan, setting) };
  return () => {
    while (!job.result && (!canWait || hasSpareTime())) job.result = job.work.next().value ?? undefined;
    return job.result;
  };
}
