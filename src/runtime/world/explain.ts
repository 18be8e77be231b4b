import { type PoseRule, poseRules } from '../../machines/select';
import { leadingSource } from '../../machines/sources';
import type { Source } from '../../machines/types';
import { isBusy, type Pose } from '../../vocabulary';
import type { Runtime } from '../runtime';
import { clipTimer } from './clips';
import { delayNames } from './delays';

/** A finite phase, and what will end it. */
export interface Wait {
  readonly pose: Pose;
  readonly event: string;
  readonly run: number;
  readonly from: 'the engine' | 'a renderer' | 'the physics';
  /** Milliseconds until then, when that is known. */
  readonly left: number | null;
}

/** Why a pet is as it is. */
export interface Explanation {
  /** The priority rules that hold. The first chose the pose, and outranks the rest. */
  readonly rules: readonly (PoseRule & { readonly reason: string })[];
  readonly sources: readonly (Source & { readonly leads: boolean })[];
  /** Who owns the gesture. */
  readonly gesture: string;
  readonly waits: readonly Wait[];
  readonly timers: readonly { readonly label: string; readonly name: string; readonly left: number }[];
}

const GESTURES = {
  pressed: 'it will be a tap or a drag',
  dragging: 'it will end in a throw or a drop',
  consumed: 'it is spent, and its release will do nothing',
};

function leaderOf({ world }: Runtime): string {
  const leader = leadingSource(world.chart.getSnapshot().context.sources);
  return `source “${leader?.source}” is ${leader?.variant?.name ?? leader?.status}`;
}

function reasonFor({ rule }: PoseRule, runtime: Runtime): string {
  const reasons: Record<PoseRule['rule'], string> = {
    body: `the body is ${runtime.state.body}`,
    waking: 'it was woken',
    busy: leaderOf(runtime),
    dizzy: 'it was shaken',
    reaction: 'a reaction is playing',
    sleep: `left alone, it is ${runtime.state.base === 'sleeping' ? 'asleep' : 'about to sleep'}`,
    typing: leaderOf(runtime),
    mood: 'the app set a mood',
    idle: 'the default',
  };
  return reasons[rule];
}

function gestureOf({ state: { gesture }, world: { model } }: Runtime): string {
  if (gesture === 'idle') return 'Nobody: the next press or key takes it';
  return `Pointer ${model.pointer?.id}, ${gesture}: ${GESTURES[gesture]}`;
}

function waitsOf({ world: { clips, model, timeline, chart } }: Runtime): Wait[] {
  const waits = [...clips.values()].map(({ id: run, pose }): Wait => {
    const taken = model.taken.includes(run);
    const timer = timeline.find(clipTimer(run));
    const left = timer && !taken ? timer.due - timeline.now : null;
    return { pose, event: 'clip.done', run, from: taken ? 'a renderer' : 'the engine', left };
  });
  if (!model.flight) return waits;
  const { run, pose } = chart.getSnapshot().context.runs.body;
  return [{ pose, event: 'flight.landed or flight.missed', run, from: 'the physics', left: null }, ...waits];
}

export function explain(runtime: Runtime): Explanation {
  const { chart, eyes, timeline } = runtime.world;
  const snapshot = chart.getSnapshot();
  const { sources } = snapshot.context;
  const leader = leadingSource(sources);
  return {
    rules: poseRules(snapshot).map((rule) => ({ ...rule, reason: reasonFor(rule, runtime) })),
    sources: sources.map((source) => ({ ...source, leads: source === leader })),
    gesture: gestureOf(runtime),
    waits: waitsOf(runtime),
    timers: timeline.pending.map(({ label, due }) => {
      const name = delayNames(eyes.logic.root).has(label) ? 'next eyes' : delayNames(chart.logic.root).get(label);
      return { label, name: name ?? label, left: due - timeline.now };
    }),
  };
}

/** What keeps the pet from reacting now. Ask it once the chart has refused, or would. */
export function whyRefused(runtime: Runtime, asked: Pose | 'tap'): string {
  const { base, body, pose } = runtime.state;
  const snapshot = runtime.world.chart.getSnapshot();
  if (isBusy(base)) return `it is busy: ${leaderOf(runtime)}`;
  if (body !== 'grounded') return `it is not grounded: the body is ${body}`;
  if (snapshot.hasTag('reeling')) return 'it is dizzy';
  return asked === 'chatter' ? `chatter is for idle only, and the base is ${base}` : `it is ${pose}`;
}
