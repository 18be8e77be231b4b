import { composeFrame } from '../../engine/frame';
import type { Look } from '../../engine/look';
import { lerp, wrap } from '../../engine/math';
import { memo } from '../../engine/memo';
import { phaseOf } from '../../engine/motion/layers';
import type { Situation } from '../../engine/situation';
import { copySwings, resumeSwings, type Swings, startSwings, swingValues } from '../../engine/swing/state';
import type { Character } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import type { Loop } from '../../ports/renderer';
import type { Model, Picture } from '../world/model';
import { swingTo } from './follow-through';

/** The pendulums start from rest this long before the first step. With less, the loop would show a seam. */
const RUN_UP_MS = 1600;
const RUN_UP_STEP_MS = 200;
const FEWEST_STEPS = 8;
/** The loops that are kept for each character. An agent goes round a few poses again and again. */
const MOST_KEPT = 6;

/** One period of steady motion, which is worked out a step at a time so that it never holds a page up. */
interface Steps {
  readonly frames: Frame[];
  readonly pendulums: Swings[];
  readonly work: Iterator<void>;
}

/** One pet's steady motion, from when it settles until something ends it. */
export interface LoopPlan {
  /** Works on it for as long as `hasTime` allows, and says whether it is ready. */
  prepare(hasTime: () => boolean): boolean;
  /** The loop with no gaze and no voice, for a renderer that lays them over it. */
  readonly plain: Loop;
  /** The loop with a situation's gaze and facing in it. */
  withSignals(situation: Situation): Loop;
  swingsAt(time: number): Frame['swings'];
  /** The pendulums as they are at the loop's last step before `time`, for the pet to go on from. */
  pendulumsBefore(time: number): Swings;
  /** Whether it has effects or props, which keep their sides when the pet turns. */
  isLopsided(): boolean;
}

const keptFor = memo((_: Character) => new Map<string, Steps>());
let ids = 0;
const idOf = memo((_: object) => ids++);

/** No blends, blinks or flourishes. A pet that has heard a voice does not move its mouth on a timer. */
const steadyLook = ({ picture }: Model): Look => ({ steady: true, voiced: !!picture?.look.voiced });

/** The same for pets that move alike, wherever they stand and whatever their colours. */
function keyOf(model: Model, situation: Situation, start: number, length: number): string {
  const { seed, poseSince, eye, position, bounds, squashedAt, colors, character, face, ...moving } = situation;
  const [layer] = model.motion.layers;
  const phase = wrap(Math.round(1000 * phaseOf(layer, start)), 1000);
  return JSON.stringify([moving, idOf(face), steadyLook(model), { ...layer, since: 0, phase }, length]);
}

function sample(model: Model, situation: Situation, times: readonly number[]): Steps {
  const frames: Frame[] = [];
  const pendulums: Swings[] = [];
  function* work() {
    const first = times[0] as number;
    const swungAt = first - RUN_UP_MS;
    const swings = startSwings(situation.character, swungAt);
    const picture = {
      ...(model.picture as Picture),
      situation,
      look: steadyLook(model),
      travel: null,
      swings,
      swungAt,
    };
    for (let time = swungAt; time < first; time += RUN_UP_STEP_MS) yield swingTo(model, picture, situation, time, true);
    for (const time of times) {
      swingTo(model, picture, situation, time, true);
      pendulums.push(copySwings(picture.swings));
      frames.push(composeFrame(situation, picture.look, model.motion, swingValues(picture.swings), time));
      yield;
    }
  }
  return { frames, pendulums, work: work() };
}

export function planLoop(live: Model, now: number, period: number, stepMs: number, smooth: boolean): LoopPlan {
  // The work goes on over later frames, and for other pets, so it reads a copy.
  const model = { ...live, picture: { ...(live.picture as Picture) } };
  const situation = { ...model.picture.situation, gaze: { x: 0, y: 0 }, voice: undefined };
  // The steps lie on the period's own grid and the pendulums start from rest, so like pets get the same loop.
  const start = now - (now % period);
  // A later turn of the loop is sampled, since this pose may not have begun at `start`.
  const ahead = period * Math.ceil((now - start + RUN_UP_MS) / period);
  const length = Math.ceil(period / stepMs - 0.01);
  const timeOf = (index: number) => start + (index * period) / length;

  const kept = keptFor(situation.character);
  const key = keyOf(model, situation, start, length);
  const times = Array.from({ length }, (_, index) => timeOf(index) + ahead);
  const steps = kept.get(key) ?? sample(model, situation, times);
  const { frames, pendulums, work } = steps;
  kept.delete(key);
  kept.set(key, steps);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);

  const timing = { start, period, smooth };
  /** How many steps, whole and in part, a time is from the start. */
  const stepOf = (time: number) => ((time - start) / period) * length;
  const pendulumsOf = (step: number) => pendulums[wrap(step, length)] as Swings;
  function swingsAt(time: number): Frame['swings'] {
    // A smooth loop is played blended, and in a dance an ear moves far between two steps.
    const step = smooth ? stepOf(time) : Math.round(stepOf(time));
    const [from, to] = [pendulumsOf(Math.floor(step)).values, pendulumsOf(Math.ceil(step)).values];
    return Object.fromEntries(
      Object.entries(from).map(([name, value]) => [name, lerp(value, to[name] as number, wrap(step, 1))]),
    );
  }
  const frameAt = (shown: Situation, time: number) => ({
    ...composeFrame(shown, steadyLook(model), model.motion, swingsAt(time), time + ahead),
    time,
  });
  return {
    swingsAt,
    pendulumsBefore(time) {
      const step = Math.floor(stepOf(time));
      return resumeSwings(pendulumsOf(step), timeOf(step));
    },
    isLopsided: () => frames.length < length || frames.some(({ fx, props }) => fx.length || props),
    prepare(hasTime) {
      // A device so slow that it never has time to spare needs the loop most, so there is always some progress.
      for (let step = 0; frames.length < length && (step < FEWEST_STEPS || hasTime()); step++) {
        if (work.next().done) break;
      }
      return frames.length === length;
    },
    plain: {
      ...timing,
      frames() {
        const { seed, position, bounds, colors } = frameAt(situation, start);
        return frames.map((frame, index) => ({ ...frame, seed, position, bounds, colors, time: timeOf(index) }));
      },
      at: (time) => frameAt(situation, time),
    },
    withSignals: (shown) => ({
      ...timing,
      frames: () => frames.map((_, index) => frameAt(shown, timeOf(index))),
      at: (time) => frameAt(shown, time),
    }),
  };
}
