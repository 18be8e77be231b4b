import type { AnyActorRef, InspectionEvent } from 'xstate';
import { frameAt } from '../engine/frame';
import type { Take } from '../engine/take';
import type { Notice } from '../machines/types';
import type { Clock } from '../ports/clock';
import type { Frame } from '../ports/frame';
import type { PetEvent, PetOptions, PetSettings, PetState, ReactionResult, StatusSource } from '../ports/pet';
import { type Channel, createChannel, type Isolate, isolating, tell } from './channel';
import { apply } from './commands/apply';
import { differs } from './differs';
import { createDisplay, type Display } from './drawing/display';
import { showActor } from './shown-actors';
import { listSources } from './source-list';
import { createWorld, type Origin } from './world/create-world';
import { restartEyes, stateOf, updateTake } from './world/cue';
import { createDriver, type Driver } from './world/driver';
import { peeksToSkip } from './world/peeks';
import type { Command, World } from './world/world';

/** A world that runs on a clock, with its listeners and renderers. */
export interface Runtime {
  readonly world: World;
  readonly clock: Clock;
  readonly driver: Driver;
  readonly display: Display;
  readonly states: Channel<PetState>;
  readonly events: Channel<PetEvent>;
  readonly sourceLists: Channel<readonly StatusSource[]>;
  /** Hears when the pet becomes visible or hidden. */
  readonly visibility: Channel<boolean>;
  readonly settings: Channel<Required<PetSettings>>;
  /** Hears each command just before it applies. */
  readonly commands: Channel<Command>;
  readonly isolate: Isolate;
  /** The app's inspection observer. What it throws goes to `onError`. */
  readonly inspect: ((event: InspectionEvent) => void) | undefined;
  /** The state that listeners heard last. */
  state: PetState;
  sources: readonly StatusSource[];
  disposed: boolean;
  /** `settled` hears how the reaction that the command asks for ends. */
  send(command: Command, settled?: (result: ReactionResult) => void): void;
  /** The frame for the timeline's present. */
  frame(): Frame;
  dispose(): void;
}

/** Starts a world. `prepare` runs once its actors have started, before any time passes. */
export function startRuntime(
  origin: Origin,
  clock: Clock,
  { inspect, onError }: Pick<PetOptions, 'inspect' | 'onError'>,
  prepare?: (world: World) => void,
): Runtime {
  const isolate = isolating(onError);
  const notices: Notice[] = [];
  const observe = inspect && ((event: InspectionEvent) => isolate(() => tell(inspect, event)));
  const world = createWorld(origin, (notice) => notices.push(notice), observe);
  const { model, timeline, chart, eyes, clips } = world;
  /** The run id of each reaction that was asked for; null until its command applies. */
  const requests = new Map<(result: ReactionResult) => void, number | null>();

  /** What listeners were last told. */
  let { sources, visible } = chart.getSnapshot().context;
  let { settings } = model;

  function settle() {
    const before = { sources, visible, settings, state: runtime.state, list: runtime.sources };
    const snapshot = chart.getSnapshot();
    const state = stateOf(snapshot);
    ({ sources } = snapshot.context);
    ({ visible, settings } = model);
    if (differs(state, before.state)) runtime.state = state;
    if (sources !== before.sources) runtime.sources = listSources(sources, before.list);
    updateTake(world);
    display.update();

    const heard = notices.splice(0);
    const completed = heard.some(({ type }) => type === 'completed');
    for (const [settled, run] of requests) {
      if (run && !clips.has(run) && requests.delete(settled)) settled(completed ? 'completed' : 'interrupted');
    }
    if (runtime.state !== before.state) runtime.states.emit(runtime.state);
    if (runtime.sources !== before.list) runtime.sourceLists.emit(runtime.sources);
    if (visible !== before.visible) runtime.visibility.emit(visible);
    if (settings !== before.settings) runtime.settings.emit(settings);
    for (const { type } of heard) {
      if (type !== 'completed' && type !== 'squashed') runtime.events.emit({ type, time: timeline.now });
    }
  }

  const driver = createDriver(clock, timeline, {
    isolate,
    settle,
    postpone(timer, late) {
      const ms = origin.isReplay ? 0 : peeksToSkip(world, timer, late);
      return ms ? () => carryOut({ type: 'skipPeeks', ms }) : undefined;
    },
    afterGap: () => restartEyes(world),
    dropped() {
      for (const [settled, run] of requests) if (!run && requests.delete(settled)) settled('refused');
    },
  });

  function carryOut(command: Command) {
    runtime.commands.emit(command);
    apply(world, command);
  }

  function send(command: Command, settled?: (result: ReactionResult) => void) {
    if (runtime.disposed) return settled?.('refused');
    if (settled) requests.set(settled, null);
    driver.run(() => {
      const latestRun = () => chart.getSnapshot().context.runs.reaction.run;
      const before = latestRun();
      carryOut(command);
      if (!settled) return;
      if (latestRun() !== before) requests.set(settled, latestRun());
      else if (requests.delete(settled)) settled('refused');
    });
  }

  function dispose() {
    driver.stop();
    runtime.disposed = true;
    chart.stop();
    eyes.stop();
    for (const [settled, run] of requests) settled(run ? 'interrupted' : 'refused');
    requests.clear();
    for (const renderer of display.renderers.keys()) display.detach(renderer);
    for (const channel of Object.values(channels)) channel.close();
  }

  const channels = {
    states: createChannel<PetState>(isolate),
    events: createChannel<PetEvent>(isolate),
    sourceLists: createChannel<readonly StatusSource[]>(isolate),
    visibility: createChannel<boolean>(isolate),
    settings: createChannel<Required<PetSettings>>(isolate),
    commands: createChannel<Command>(isolate),
  };
  const showChart = (actor: AnyActorRef) => showActor(runtime, 'playback', actor);
  const display = createDisplay({ clock, world, driver, send, isolate, showChart });
  const runtime: Runtime = {
    world,
    clock,
    driver,
    display,
    ...channels,
    isolate,
    inspect: observe,
    state: stateOf(chart.getSnapshot()),
    sources: listSources(sources),
    disposed: false,
    send,
    frame: () => frameAt(model.take as Take, timeline.now),
    dispose: () => driver.run(dispose),
  };
  driver.start(() => {
    chart.start();
    eyes.start();
    prepare?.(world);
  });
  return runtime;
}
