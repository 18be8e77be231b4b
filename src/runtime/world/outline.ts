import { clamp } from '../../engine/math';
import { HOME, perchRange, restingPoint } from '../../engine/stage';
import type { Emotion, Facing } from '../../vocabulary';
import { differs } from '../differs';
import type { Runtime } from '../runtime';
import { clipLength } from './actors';
import type { Model } from './model';
import type { Command } from './world';

/**
 * A pet at one moment in public terms alone, so that any later release can read it.
 * It leaves out what was under way: a reaction, a gesture, a flight.
 */
export interface Outline {
  /** They bring a new pet to the same stage, place, motion, statuses and mood. */
  readonly inputs: readonly Command[];
  /** How many milliseconds ago they would have been sent, for it to be as sleepy and to have done clapping. */
  readonly age: number;
  readonly facing: Facing;
  readonly taps: number;
  readonly lastTap: Emotion | null;
  /** The latest run id. */
  readonly run: number;
}

function placeOf({ stage, anchor }: Model): number | null {
  const [left, right] = perchRange(stage);
  return differs(anchor, HOME) ? clamp((restingPoint(stage, anchor).x - left) / (right - left) || 0, 0, 1) : null;
}

function ageOf({ state, world: { timeline, model } }: Runtime): number {
  const sleepAfterMs = model.settings.sleepAfterMs ?? 0;
  if (state.base === 'sleeping') return sleepAfterMs + 1;
  if (state.base === 'waiting' && state.pose !== 'clapping') return clipLength(model, { pose: 'clapping' }) + 1;
  const timer = timeline.pending.find(({ label }) => /untilDrowsy|untilAsleep/.test(label));
  if (!timer) return 0;
  const share = timer.label.includes('untilDrowsy') ? 0.75 : 1;
  return Math.max(0, share * sleepAfterMs - (timer.due - timeline.now));
}

export function outlineOf(runtime: Runtime): Outline {
  const { model, chart } = runtime.world;
  const { sources, mood, moodVariant, wantsAway, facing, taps, lastTap, runs } = chart.getSnapshot().context;
  const inputs: Command[] = [
    { type: 'stage', ...model.stage },
    { type: 'place', at: placeOf(model) },
    ...(model.ducked ? [{ type: 'duck', ducked: true } as const] : []),
    { type: 'visibility', visible: model.visible, staysAwake: model.staysAwake },
    { type: 'reducedMotion', reduced: model.systemReducesMotion },
    { type: 'motion', patch: model.motion.own },
    ...sources.map((source) => ({ type: 'status' as const, ...source })),
    { type: 'mood', mood, variant: moodVariant },
    { type: 'away', away: wantsAway },
  ];
  const run = Math.max(...Object.values(runs).map((latest) => latest.run));
  return { inputs, age: ageOf(runtime), facing, taps, lastTap, run };
}
