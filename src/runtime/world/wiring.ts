import { type AnyActor, fromCallback } from 'xstate';
import { petMachine } from '../../machines/pet';
import type { ChartEvent, ClipInput, Context, FlightInput, Region } from '../../machines/types';
import { clipLength, playClip } from './clips';
import { fly } from './flight-plan';
import type { Model } from './model';
import { hop, startWalk, stopWalk } from './on-foot';
import type { World } from './world';

const WATCHDOG_GRACE_MS = 1000;

type System = AnyActor['system'];
type Args = { context: Context; event: ChartEvent; system: System };

/** All pets share one machine, so its actors, actions and delays find their own pet through the actor system. */
export const worlds: WeakMap<System, World> = new WeakMap();
const worldOf = (system: System) => worlds.get(system) as World;

const onModel = (change: (model: Model, now: number, args: Args) => unknown) => (args: Args) => {
  const { model, timeline } = worldOf(args.system);
  change(model, timeline.now, args);
};

const watchdog =
  (region: Region) =>
  ({ context, system }: Args) =>
    2 * clipLength(worldOf(system).model, context.runs[region]) + WATCHDOG_GRACE_MS;

/** The pet's chart with the engine behind it. */
export const wiredMachine = petMachine.provide({
  actors: {
    clip: fromCallback<ChartEvent, ClipInput>(({ input, system, sendBack }) =>
      playClip(worldOf(system), input, sendBack),
    ),
    flight: fromCallback<ChartEvent, FlightInput>(({ input, system, sendBack }) =>
      fly(worldOf(system), input, sendBack),
    ),
  },
  actions: {
    startHop: onModel((model, now, { context }) => hop(model, context.facing, now, false)),
    steerHop: onModel((model, now, { context }) => hop(model, context.facing, now, true)),
    startWalk: onModel(
      (model, now, { event }) => event.type === 'walk' && startWalk(model, event.to, event.duration, now),
    ),
    stopWalk: onModel(stopWalk),
    leavePlatform: onModel((model) => {
      model.stride = null;
    }),
    squash: onModel((model, now) => {
      model.squashedAt = now;
    }),
  },
  delays: {
    activityWatchdog: watchdog('activity'),
    bodyWatchdog: watchdog('body'),
    reactionWatchdog: watchdog('reaction'),
  },
});
