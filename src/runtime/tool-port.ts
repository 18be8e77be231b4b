import type { AnyActorRef } from 'xstate';
import type { Clock } from '../ports/clock';
import type { Frame } from '../ports/frame';
import type { Stage } from '../ports/input';
import type { Listener, Pet, PetOptions, PetState } from '../ports/pet';
import type { Renderer } from '../ports/renderer';
import type { Emotion } from '../vocabulary';
import type { Isolate } from './channel';
import { runtimeOf } from './commands/facade';
import type { Runtime } from './runtime';
import { type ShownActors, shownActorsOf } from './shown-actors';
import { type Checkpoint, restoreRuntime, takeCheckpoint } from './world/checkpoint';
import { type Explanation, explain, whyRefused } from './world/explain';
import type { Command } from './world/world';

/** What recorders and inspectors may see of a pet. Nothing here changes what the pet does. */
export interface Probe {
  /** The time on the pet's timeline, which stands still between its steps. */
  readonly now: number;
  /** The same by the clock, which may be ahead. */
  readonly clockTime: number;
  /** Whether every timer that is due by `now` has run. */
  readonly isSettled: boolean;
  readonly disposed: boolean;
  readonly state: PetState;
  readonly stage: Stage;
  readonly charts: Readonly<Record<'pet' | 'eyes', AnyActorRef>>;
  readonly shownActors: ShownActors;
  readonly isolate: Isolate;
  onState(listener: Listener<PetState>): () => void;
  /** Hears each command just before it applies. */
  onCommand(listener: Listener<Command>): () => void;
  /** Hears of each reaction that is refused, and each tap that only squashes. */
  onRefusal(listener: (asked: Emotion | 'tap') => void): () => void;
  /** Brings `now` up to the clock. */
  catchUp(): void;
  /** Runs a job at once, or from inside a listener, when the present step has ended. */
  betweenSteps(job: () => void): void;
  frame(): Frame;
  checkpoint(): Checkpoint;
  explain(): Explanation;
  /** What keeps the pet from reacting now. */
  whyRefused(asked: Emotion | 'tap'): string;
}

/** A second pet, started from a checkpoint, that a replay drives. */
export interface RestoredPet extends Probe {
  send(command: Command): void;
  attach(renderer: Renderer): void;
  isDrawn(): boolean;
  dispose(): void;
}

function createProbe(runtime: Runtime): Probe {
  const { clock, driver, world } = runtime;
  const { timeline, model, chart, eyes } = world;
  return {
    get now() {
      return timeline.now;
    },
    get clockTime() {
      return Math.max(timeline.now, clock.now() - driver.toClock(0));
    },
    get isSettled() {
      return (timeline.pending[0]?.due ?? Infinity) > timeline.now;
    },
    get disposed() {
      return runtime.disposed;
    },
    get state() {
      return runtime.state;
    },
    get stage() {
      return model.stage;
    },
    charts: { pet: chart, eyes },
    shownActors: shownActorsOf(runtime),
    isolate: runtime.isolate,
    onState: runtime.states.add,
    onCommand: runtime.commands.add,
    onRefusal(listener) {
      const taps = chart.on('squashed', () => listener('tap'));
      const stopRequests = runtime.commands.add((command) => {
        if (command.type === 'react' && !chart.getSnapshot().can(command)) listener(command.emotion);
      });
      return () => {
        taps.unsubscribe();
        stopRequests();
      };
    },
    catchUp: () => driver.read(() => {}),
    betweenSteps: driver.run,
    frame: runtime.frame,
    checkpoint: () => takeCheckpoint(runtime),
    explain: () => explain(runtime),
    whyRefused: (asked) => whyRefused(runtime, asked),
  };
}

/** Throws a clear error for anything but a pet from `createPet`. */
export const probeOf = (pet: Pet): Probe => createProbe(runtimeOf(pet));

/** Starts a new pet that goes on exactly as the one in the checkpoint did. */
export function restore(checkpoint: Checkpoint, clock: Clock, onError: PetOptions['onError']): RestoredPet {
  const runtime = restoreRuntime(checkpoint, clock, onError);
  const { driver, display, send, dispose } = runtime;
  return Object.assign(createProbe(runtime), {
    send,
    attach: (renderer: Renderer) => driver.read(() => display.attach(renderer)),
    isDrawn: () => display.renderers.size > 0,
    dispose,
  });
}
