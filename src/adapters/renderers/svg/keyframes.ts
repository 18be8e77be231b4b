import { cached, memo } from '../../../engine/memo';
import type { Character } from '../../../ports/character';
import type { FaceFrame } from '../../../ports/face';
import type { Frame } from '../../../ports/frame';
import type { Journey, Loop } from '../../../ports/renderer';
import { IDENTITY, type Matrix, matrixText, multiply, place, round } from '../../../render/matrix';
import { isMirrored } from '../../../render/scene/joints';
import { COARSE_SLACK, type Layer, largestOf, layersOf, stepOf } from '../../../render/scene/layers';
import type { Placing } from '../../../render/scene/node';
import { plainSceneOf } from '../../../render/scene/plain';
import { withPause } from '../../pause';
import { withoutSignals } from './signals';
import type { Job } from './spare-time';
import type { Stage } from './tree';

/** A loop or a journey, ready for the compositor. */
export interface Keyframes {
  readonly first: Frame;
  /** Each effect is parsed once, and copied for each pet that plays it. A layer that holds still has none. */
  readonly layers: readonly (Layer & { readonly effect: KeyframeEffect | null })[];
  /** For each step, the last included, text that differs between faces that look different. */
  readonly faces: readonly string[];
  readonly spins: boolean;
  /** The time from its first step to its last, in ms. */
  readonly runsFor: number;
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

/** Browsers blend mirrored matrices badly, so the body's keyframes leave this out. */
export const mirrorOf = (frame: Frame): Matrix => (isMirrored(frame) ? MIRROR : IDENTITY);

const shapeOf = ({ eyes, lips, blush }: FaceFrame): string => JSON.stringify([eyes, lips, Math.round(blush * 8)]);

function effectOf({ placings, fades, isOnBody }: Layer, first: Frame, paintScale?: number): KeyframeEffect | null {
  const mirror = isOnBody ? mirrorOf(first) : IDENTITY;
  const valuesOf = ({ matrix, opacity }: Placing) => ({
    transform: matrixText(multiply(mirror, matrix)),
    // Each animated property costs the compositor, even one that holds still.
    ...(fades && { opacity: round(opacity) }),
  });
  const values = placings.map(valuesOf);
  const texts = values.map(({ transform, opacity }) => transform + opacity);
  if (texts.every((text) => text === texts[0])) return null;
  const keyframes = values.flatMap((value, step) => {
    if (texts[step] === texts[step - 1] && texts[step] === texts[step + 1]) return [];
    const keyframe = { ...value, offset: step / (values.length - 1) };
    // Where one drawing gives way to another there is a cut, since the pet would be seen through in a fade.
    const { opacity } = values[step - 1] ?? value;
    return Math.abs(Number(opacity) - Number(value.opacity)) === 1 ? [{ ...keyframe, opacity }, keyframe] : keyframe;
  });
  // The compositor moves a bitmap of the layer, which blurs it unless the bitmap is finer than the screen. It paints
  // the bitmap for the largest keyframe, so there is an enlarged one that lasts no time and is never shown.
  if (paintScale) {
    const start = placings[0] as Placing;
    const enlarged = { ...start, matrix: multiply(largestOf(placings).matrix, place(0, 0, paintScale)) };
    keyframes.splice(1, 0, { ...valuesOf(enlarged), offset: INSTANT }, { ...valuesOf(start), offset: 2 * INSTANT });
  }
  // Chromium reads a list for each property three times as fast as a list of keyframes.
  return new KeyframeEffect(null, {
    offset: keyframes.map(({ offset }) => offset),
    transform: keyframes.map(({ transform }) => transform),
    ...(fades && { opacity: keyframes.map(({ opacity }) => Number(opacity)) }),
  });
}

function* framesOf(plan: Loop | Journey): Generator<void, { frames: Frame[]; duration: number }> {
  if (!('period' in plan)) {
    const { frames, duration } = withPause(plan);
    return { frames: frames.map(withoutSignals), duration };
  }
  const frames: Frame[] = [];
  for (let step = 0; step < plan.steps; step++) {
    yield void frames.push(withoutSignals(plan.at(plan.start + (step * plan.period) / plan.steps)));
  }
  return { frames: [...frames, frames[0] as Frame], duration: plan.period };
}

function* convert(plan: Loop | Journey, { crowded, paintScale }: Setting, stage?: Stage): Generator<void, Keyframes> {
  const { frames, duration: runsFor } = yield* framesOf(plan);
  const first = frames[0] as Frame;
  const scenes = stage && (yield* stage.scenesOf(frames, crowded ? 'crowd' : 'period' in plan ? 'loop' : 'journey'));
  const steps = frames.map((frame, i) => stepOf(frame, scenes?.[i] ?? plainSceneOf(frame)));
  const spins = frames.some(({ rotation }) => rotation !== first.rotation);
  // A crowd has layers only for large moves, and so has a flight, in which nobody could see the small ones.
  // A talking pet is redrawn often, and pays for each of its layers every time.
  const isLoop = 'period' in plan;
  const slack = (crowded && isLoop) || spins ? COARSE_SLACK : isLoop && !first.face.talking ? 35 / first.size : 2;
  const layers = [];
  for (const layer of yield* layersOf(steps, slack)) {
    // Nobody can tell whether a spinning pet is sharp.
    yield void layers.push({ ...layer, effect: effectOf(layer, first, spins ? undefined : paintScale) });
  }
  return { first, layers, spins, runsFor, faces: steps.map(({ frame }) => shapeOf(frame.face)) };
}

/** An agent goes round a few poses again and again, so the latest loops of each character are kept. */
const jobsOf = memo((_: Character) => cached<Job<Keyframes>>(8));

/** The making of a plan's keyframes. Pets that loop alike share one job. */
export function jobFor(plan: Loop | Journey, setting: Setting, stage?: Stage): Job<Keyframes> {
  const job = { work: convert(plan, setting, stage) };
  if (!('period' in plan)) return job;
  // A host may have changed the loop's frames, so what it can change is in the name.
  const { character, size, altitude, rotation, sink, props, fx } = plan.at(plan.start);
  const shown = [size, altitude, rotation, sink, props?.length, fx.length];
  return jobsOf(character)(JSON.stringify([plan.key, plan.steps, setting, shown]), () => job);
}
