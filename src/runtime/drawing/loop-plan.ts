import { composeFrame, stepNear } from '../../engine/frame';
import type { Look } from '../../engine/look';
import { wrap } from '../../engine/math';
import { memo } from '../../engine/memo';
import { phaseOf } from '../../engine/motion/layers';
import type { Situation } from '../../engine/situation';
import { swingValues } from '../../engine/swing/state';
import type { Character } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import type { Loop } from '../../ports/renderer';
import type { Model, Picture } from '../world/model';
import { runUpTo, swingTo } from './follow-through';

/** The pendulums start from rest this long before the first step. With less, the loop would show a seam. */
const RUN_UP_MS = 1600;
const RUN_UP_STEP_MS = 200;
const FEWEST_STEPS = 8;
/** The loops that are kept for each character. An agent goes round a few poses again and again. */
const MOST_KEPT = 6;

/** One period of steady motion, which is worked out a step at a time so that it never holds a page up. */
interface Steps {
  readonly frames: Frame[];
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
  /** Whether it has effects or props, which keep their sides when the pet turns. */
  isLopsided(): boolean;
}

const keptFor = /* @__PURE__ */ memo((_: Character) => new Map<string, Steps>());
let ids = 0;
const idOf = /* @__PURE__ */ memo((_: object) => ids++);

/** No blends, blinks or flourishes. A pet that has heard a voice does not move its mouth on a timer. */
const steadyLook = ({ picture }: Model): Look => ({ steady: true, voiced: !!picture?.look.voiced });

/** The same for pets that move alike, wherever they stand and whatever their colours. */
function keyOf(model: Model, situation: Situation, start: number, length: number): string {
  const { seed, poseSince, eye, position, bounds, squashedAt, colors, character, face, ...moving } = situation;
  const [layer] = model.motion.layers;
  const phase = wrap(Math.round(1000 * phaseOf(layer, start)), 1000);
  return JSON.stringify([moving, idOf(face), steadyLook(model), { ...layer, since: 0, phase }, length]);
}

function* sample(model: Model, situation: Situation, times: readonly number[], frames: Frame[]): Iterator<void> {
  const picture: Picture = { ...(model.picture as Picture), situation, look: steadyLook(model), travel: null };
  const first = times[0] as number;
  runUpTo(picture, first - RUN_UP_MS, 0);
  for (let time = first - RUN_UP_MS; time < first; time += RUN_UP_STEP_MS) {
    yield swingTo(model, picture, situation, time, true);
  }
  for (const time of times) {
    swingTo(model, picture, situation, time, true);
    frames.push(composeFrame(situation, picture.look, model.motion, swingValues(picture.swings), time));
    yield;
  }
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
  const fresh: Frame[] = [];
  const times = Array.from({ length }, (_, index) => timeOf(index) + ahead);
  const { frames, work } = kept.get(key) ?? { frames: fresh, work: sample(model, situation, times, fresh) };
  kept.delete(key);
  kept.set(key, { frames, work });
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);

  const timing = { start, period, smooth };
  const swingsAt = (time: number) => stepNear(timing, frames, time).swings;
  const frameAt = (shown: Situation, time: number) => ({
    ...composeFrame(shown, steadyLook(model), model.motion, swingsAt(time), time + ahead),
    time,
  });
  return {
    swingsAt,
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
