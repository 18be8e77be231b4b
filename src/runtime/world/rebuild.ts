import type { AnyStateNode } from 'xstate';
import { random } from '../../engine/random';
import type { Context } from '../../machines/types';
import type { PetSettings } from '../../ports/pet';
import { startRuntime } from '../runtime';
import { type Checkpoint, takeCheckpoint } from './checkpoint';
import { startModel } from './model';
import type { Command } from './world';

/** Eight hex digits that change when the text does. */
export const digest = (text: string): string => (random(0, text, 0) * 2 ** 32).toString(16).padStart(8, '0');

/** A pet that nothing draws, whose time moves only through `jumpTo`. */
function scratchPet(seed: number, settings: PetSettings, start: number) {
  let time = start;
  const clock = { now: () => time, setTimeout() {}, clearTimeout() {} };
  const runtime = startRuntime({ time, model: startModel(seed, settings) }, clock, {});
  const jumpTo = (later: number) => {
    time = later;
    runtime.driver.read(() => {});
  };
  return { runtime, jumpTo };
}

/** Rebuilds a checkpoint from its outline, by sending the outline's commands to a new pet. */
export function fromOutline({ time, seed, settings, outline }: Omit<Checkpoint, 'core' | 'looks'>): Checkpoint {
  const { inputs, age, facing, taps, lastTap, run } = outline;
  const { runtime, jumpTo } = scratchPet(seed, settings, time - age);
  // It is sent away after the wait, because a pet that is away would peek all through it.
  for (const input of inputs) if (input.type !== 'away') runtime.send(input);
  jumpTo(time);
  for (const input of inputs) if (input.type === 'away') runtime.send(input);
  const checkpoint = takeCheckpoint(runtime);
  runtime.dispose();

  const core: { chart: { context: Context } } = JSON.parse(checkpoint.core);
  const { context } = core.chart;
  // Recorded completions carry run ids, so new ids must go on from the recorded pet's latest.
  const runs = { ...context.runs, reaction: { ...context.runs.reaction, run } };
  core.chart.context = { ...context, facing, taps, lastTap, runs };
  return { ...checkpoint, outline, core: JSON.stringify(core), looks: null };
}

/** Commands that fill the fields of a checkpoint which are empty at rest, so that their layout can be seen. */
const TOUR: readonly Command[] = [
  { type: 'status', source: 'a', status: 'typing', progress: null },
  { type: 'gaze', x: 0, y: 0 },
  { type: 'voice', level: 1 },
  { type: 'walk', to: 0 },
  { type: 'react', emotion: 'surprised' },
  { type: 'key', key: 'ArrowLeft' },
  { type: 'pointerdown', id: 1, x: 700, y: 580 },
  { type: 'pointermove', id: 1, x: 500, y: 300 },
  { type: 'pointercancel' },
];

function addPaths(paths: Set<string>, at: string, value: unknown): void {
  paths.add(at);
  if (typeof value !== 'object' || !value) return;
  for (const [key, member] of Object.entries(value)) {
    addPaths(paths, Array.isArray(value) ? `${at}[]` : `${at}.${key}`, member);
  }
}

const namesIn = (node: AnyStateNode): string[] => [
  node.id,
  ...node.after.map(({ eventType }) => eventType),
  ...node.invoke.map(({ id }) => id),
  ...Object.values(node.states).flatMap(namesIn),
];

export type Layouts = Readonly<Record<'core' | 'looks', string>>;
let layouts: Layouts | undefined;

/**
 * Names this release's layouts of a checkpoint, by the charts' state ids and the fields that a short tour fills.
 * So a change to either is noticed without a version number that someone must remember to raise.
 */
export function currentLayouts(): Layouts {
  if (layouts) return layouts;
  const { runtime, jumpTo } = scratchPet(0, {}, 0);
  const { chart, eyes, model } = runtime.world;
  const core = new Set(namesIn(chart.logic.root));
  // A recording does not copy the default character. If its swings change, the saved pendulums no longer fit.
  const looks = new Set([...namesIn(eyes.logic.root), JSON.stringify(model.settings.character.swings ?? [])]);
  TOUR.forEach((command, i) => {
    jumpTo(i * 16);
    runtime.send(command);
    runtime.frame();
    const checkpoint = takeCheckpoint(runtime);
    addPaths(core, '', JSON.parse(checkpoint.core));
    addPaths(looks, '', JSON.parse(checkpoint.looks as string));
  });
  runtime.dispose();
  layouts = { core: digest([...core].sort().join()), looks: digest([...looks].sort().join()) };
  return layouts;
}
