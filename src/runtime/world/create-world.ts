import { createActor, type InspectionEvent, type Snapshot } from 'xstate';
import { createTimeline } from '../../engine/timeline';
import { eyesMachine } from '../../machines/eyes';
import type { Notice } from '../../machines/types';
import { NO_CLOCK, runDelaysOn } from './delays';
import type { Model } from './model';
import { policyOf } from './policy';
import { wiredMachine, worlds } from './wiring';
import type { World } from './world';

/** Where a world begins. A new one has no snapshots. */
export interface Origin {
  readonly time: number;
  readonly model: Model;
  readonly chart?: Snapshot<unknown>;
  readonly eyes?: Snapshot<unknown>;
  /** A replay skips only the peeks that its recording says were skipped. */
  readonly isReplay?: boolean;
}

/** Builds a world whose actors are not yet started. */
export function createWorld(
  { time, model, ...snapshots }: Origin,
  onNotice: (notice: Notice) => void,
  inspect?: (event: InspectionEvent) => void,
): World {
  const timeline = createTimeline(time);
  const options = { input: { seed: model.seed, ...policyOf(model) }, clock: NO_CLOCK, inspect };
  const chart = createActor(wiredMachine, { id: 'pet', snapshot: snapshots.chart, ...options });
  const eyes = createActor(eyesMachine, { id: 'eyes', snapshot: snapshots.eyes, ...options });
  runDelaysOn(chart, timeline, 'policy');
  runDelaysOn(eyes, timeline, 'cosmetic');
  chart.on('*', onNotice);

  const world = { model, timeline, chart, eyes, clips: new Map() };
  worlds.set(chart.system, world);
  return world;
}
