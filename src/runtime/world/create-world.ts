import { type AnyActor, createActor, type InspectionEvent, type Snapshot } from 'xstate';
import { createTimeline, type Timeline, type TimerKind } from '../../engine/timeline';
import { eyesMachine } from '../../machines/eyes';
import type { Notice } from '../../machines/types';
import { policyOf } from '../commands/apply';
import { wiredMachine, worlds } from './actors';
import type { Model } from './model';
import { hop } from './on-foot';
import type { World } from './world';

/** Where a world begins. A new one has no snapshots. */
export interface Origin {
  readonly time: number;
  readonly model: Model;
  readonly chart?: Snapshot<unknown>;
  readonly eyes?: Snapshot<unknown>;
}

/** Makes the timeline an actor's clock, with each timer labelled by the event that it will send. */
function timelineClock(timeline: Timeline, kind: TimerKind) {
  let label = '';
  return {
    clock: {
      setTimeout(run: () => void, delay: number) {
        timeline.after(delay, kind, label, run);
        return label;
      },
      clearTimeout: timeline.cancel,
    },
    // XState tells its clock only the delay, and its scheduler the event.
    label({ system: { scheduler } }: AnyActor) {
      const { schedule } = scheduler;
      scheduler.schedule = (source, target, event, delay, id) => {
        label = event.type;
        schedule(source, target, event, delay, id);
      };
    },
  };
}

/** Builds a world whose actors are not yet started. */
export function createWorld(
  { time, model, ...snapshots }: Origin,
  onNotice: (notice: Notice) => void,
  inspect?: (event: InspectionEvent) => void,
): World {
  const { seed } = model;
  const timeline = createTimeline(time);
  const policy = timelineClock(timeline, 'policy');
  const cosmetic = timelineClock(timeline, 'cosmetic');
  const input = { seed, ...policyOf(model) };
  const chart = createActor(wiredMachine, {
    id: 'pet',
    input,
    clock: policy.clock,
    snapshot: snapshots.chart,
    inspect,
  });
  const eyes = createActor(eyesMachine, {
    id: 'eyes',
    input,
    clock: cosmetic.clock,
    snapshot: snapshots.eyes,
    inspect,
  });
  policy.label(chart);
  cosmetic.label(eyes);

  chart.on('*', (notice) => {
    const { type } = notice;
    if (type === 'hopped' || type === 'steered')
      hop(model, chart.getSnapshot().context.facing, timeline.now, type === 'steered');
    if (type === 'grabbed' || type === 'thrown') model.stride = null;
    if (type === 'squashed') model.squashedAt = timeline.now;
    onNotice(notice);
  });

  const world = { model, timeline, chart, eyes, clips: new Map() };
  worlds.set(chart.system, world);
  return world;
}
