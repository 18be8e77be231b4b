import { clamp } from '../../engine/math';
import { HOME, perchRange, restingPoint } from '../../engine/stage';
import { DROWSY_SHARE } from '../../machines/timing';
import type { Emotion, Facing } from '../../vocabulary';
import { differs } from '../differs';
import type { Runtime } from '../runtime';
import { clipLength } from './clips';
import { delayNames } from './delays';
import type { Model } from './model';
import type { Command } from './world';

/**
 * A pet at one moment in public terms alone, so that any later release can read it.
 * It leaves out what was under way: a reaction, a gesture, a flight.
 */
export interface Outline {
  /** They bring a new pet to the same stage, place, motion, statuses and mood. */
  readonly inputs: readonly Command[];
  /** How long to wait after sending them, in ms, so that the new pet is as sleepy, or has finished clapping. */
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

function ageOf({ state, world: { timeline, model, chart } }: Runtime): number {
  const sleepAfterMs = model.settings.sleepAfterMs ?? 0;
  if (state.base === 'sleeping') return sleepAfterMs + 1;
  if (chart.getSnapshot().matches({ activity: { busy: 'waiting' } }))
    return clipLength(model, { pose: 'clapping' }) + 1;
  for (const { label, due } of timeline.pending) {
    const name = delayNames(chart.logic.root).get(label);
    const share = name === 'untilDrowsy' ? 1 - DROWSY_SHARE : name === 'untilAsleep' ? 1 : 0;
    if (share) return Math.max(0, share * sleepAfterMs - (due - timeline.now));
  }
  return 0;
}

export function outlineOf(runtime: Runtime): Outline {
  const { model, chart } = runtime.world;
  const { sources, mood, moodVariant, facing, taps, lastTap, runs } = chart.getSnapshot().context;
  const inputs: Command[] = [
    { type: 'stage', ...model.stage },
    { type: 'place', at: placeOf(model) },
    ...(model.ducked ? [{ type: 'duck', ducked: true } as const] : []),
    { type: 'visibility', visible: model.visible, staysAwake: model.staysAwake },
    { type: 'reducedMotion', reduced: model.systemReducesMotion },
    { type: 'motion', patch: model.motion.own },
    ...sources.map((source) => ({ type: 'status' as const, ...source })),
    { type: 'mood', mood, variant: moodVariant },
    { type: 'away', away: chart.getSnapshot().matches({ presence: 'dismissed' }) },
  ];
  const run = Math.max(...Object.values(runs).map((latest) => latest.run));
  return { inputs, age: ageOf(runtime), facing, taps, lastTap, run };
}
