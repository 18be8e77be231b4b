import type { Snapshot } from 'xstate';
import { changeMotion, startMotion } from '../../engine/motion/state';
import type { Timer } from '../../engine/timeline';
import type { Clock } from '../../ports/clock';
import type { PetOptions, PetSettings } from '../../ports/pet';
import { type Runtime, startRuntime } from '../runtime';
import { setDelay } from './delays';
import { FLIGHT_TIMER } from './flight-plan';
import type { Model } from './model';
import { type Outline, outlineOf } from './outline';
import { awaitSilence, SILENCE_TIMER } from './voice';
import type { World } from './world';

/** A pet at one moment. `core` and `looks` are JSON in this release's own layout, which is free to change. */
export interface Checkpoint {
  readonly time: number;
  readonly seed: number;
  readonly settings: Required<PetSettings>;
  readonly outline: Outline;
  /** All that decides later states. */
  readonly core: string;
  /** All that only decides later frames. Without it, blends and pendulums start from rest. */
  readonly looks: string | null;
}

export interface Core {
  readonly chart: Snapshot<unknown>;
  readonly model: Omit<Model, 'seed' | 'settings' | 'motion' | 'take'>;
  readonly timers: readonly Omit<Timer, 'run'>[];
}

interface Blends extends Pick<Model, 'motion' | 'take'> {
  readonly eyes?: Snapshot<unknown>;
}

/** Settings that the take refers to, and that are too large to copy into each checkpoint. */
const SHARED = ['character', 'face', 'colors'] as const;

/** Call it only between steps. */
export function takeCheckpoint(runtime: Runtime): Checkpoint {
  const { timeline, chart, eyes } = runtime.world;
  const { seed, settings, motion, take, ...model } = runtime.world.model;
  const core: Core = { chart: chart.getPersistedSnapshot(), model, timers: timeline.pending };
  const looks: Blends = { motion, take, eyes: eyes.getPersistedSnapshot() };
  const byName = (_key: string, value: unknown) => {
    const setting = SHARED.find((name) => settings[name] === value);
    return setting ? { $setting: setting } : value;
  };
  return {
    time: timeline.now,
    seed,
    settings,
    outline: outlineOf(runtime),
    core: JSON.stringify(core),
    looks: JSON.stringify(looks, byName),
  };
}

function blendsOf({ looks, settings, outline }: Checkpoint): Blends {
  if (looks) {
    return JSON.parse(looks, (_key, value) =>
      SHARED.includes(value?.$setting) ? settings[value.$setting as keyof PetSettings] : value,
    );
  }
  const patch = outline.inputs.find((input) => input.type === 'motion')?.patch ?? {};
  return { motion: changeMotion(startMotion(), patch), take: null };
}

/**
 * XState does not restore `after` timers, so they are set here. A clip has started its timer from the beginning, and
 * gets its saved time back. A flight has planned its crossing again, and keeps that time.
 */
function restoreTimers(world: World, saved: Core['timers']): void {
  const { timeline, chart, eyes } = world;
  const restarted = timeline.pending.splice(0);
  for (const { kind, label, due } of saved) {
    const timer = restarted.find((candidate) => candidate.label === label);
    if (timer) timeline.at(label === FLIGHT_TIMER ? timer.due : due, kind, label, timer.run);
    else if (label === SILENCE_TIMER) awaitSilence(world);
    else setDelay(kind === 'cosmetic' ? eyes : chart, timeline, kind, label, due);
  }
}

/** Starts a new pet that goes on exactly as the one in the checkpoint did. */
export function restoreRuntime(checkpoint: Checkpoint, clock: Clock, onError: PetOptions['onError']): Runtime {
  const { time, seed, settings } = checkpoint;
  const { chart, model, timers }: Core = JSON.parse(checkpoint.core);
  const { eyes, ...looks } = blendsOf(checkpoint);
  const origin = { time, model: { ...model, ...looks, seed, settings }, chart, eyes, isReplay: true };
  const kept = timers.filter(({ kind, label }) => eyes || kind !== 'cosmetic' || label === SILENCE_TIMER);
  return startRuntime(origin, clock, { onError }, (world) => restoreTimers(world, kept));
}
