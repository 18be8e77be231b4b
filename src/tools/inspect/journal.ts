import type { AnyActorRef, AnyStateMachine, AnyTransitionDefinition, InspectionEvent } from 'xstate';
import type { Command, Probe } from '../../runtime/probe';
import { eventText, keyOf, pathText, triggerText } from './chart/describe';

/** A statechart that runs for the pet or beside it. */
export interface Chart {
  readonly name: string;
  readonly machine: AnyStateMachine;
  /** Only the pet's own two are in recordings. */
  readonly role: 'pet' | 'eyes' | 'other';
  readonly joinedAt: number;
  /** When the actor stopped being shown, or Infinity. */
  leftAt: number;
}

export interface Entry {
  readonly id: number;
  readonly time: number;
  readonly kind: 'input' | 'chart' | 'eyes' | 'playback' | 'pose' | 'refusal';
  readonly text: string;
  readonly detail: string;
  /** How many like inputs in a row it stands for. */
  count: number;
  readonly step?: Step;
}

/** One microstep of a chart. */
interface Step {
  readonly chart: Chart;
  /** Shared by all that followed from one event. */
  readonly turn: number;
  readonly taken: readonly { readonly key: string; readonly region: string; readonly moves: boolean }[];
  readonly value: unknown;
}

/** What happened to a pet, oldest first. */
export interface Journal {
  readonly entries: readonly Entry[];
  readonly charts: readonly Chart[];
  stop(): void;
}

const MOST_ENTRIES = 20_000;
const MOST_CHARTS = 40;
const STREAMS = ['pointermove', 'gaze', 'stage', 'beat', 'voice'];

/** Some entries are too frequent to list or to step through. This gives the word that the log's filter shows them for. */
export const hushWord = ({ kind, text }: Entry): string | null =>
  ['eyes', 'playback', 'gaze', 'beat', 'voice'].find((word) => word === (kind === 'input' ? text : kind)) ?? null;

function fieldsText({ type: _, ...fields }: { type: string }): string {
  const brief = (key: string, value: { name?: string }) =>
    ['character', 'face', 'variant'].includes(key)
      ? value.name
      : typeof value === 'number'
        ? Math.round(value * 100) / 100
        : value;
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(
      ([key, value]) => `${key}: ${JSON.stringify(brief(key, value as { name?: string }), brief)?.replaceAll('"', '')}`,
    )
    .join(', ')
    .slice(0, 160);
}

const moveText = ({ source, target }: AnyTransitionDefinition) =>
  target ? `${pathText(source)} → ${target.map(({ key }) => key).join(', ')}` : `in ${pathText(source)}`;

export function keepJournal(probe: Probe, onChange: () => void): Journal {
  const { shownActors } = probe;
  const { pet, eyes } = probe.charts;
  const entries: Entry[] = [];
  const charts: Chart[] = [];
  const followed = new Map<AnyActorRef, () => void>();
  let ids = 0;
  let turn = 0;

  function write(kind: Entry['kind'], text: string, detail: string, step?: Step) {
    // Another actor moves without the pet, whose timeline may not have caught up with the clock.
    const time = step?.chart.role === 'other' ? probe.clockTime : probe.now;
    entries.push({ id: ids++, time, kind, text, detail, count: 1, step });
    if (entries.length > MOST_ENTRIES) entries.splice(0, MOST_ENTRIES / 10);
    onChange();
  }

  function follow(actor: AnyActorRef, name: string, role: Chart['role']) {
    const snapshot = actor.getSnapshot();
    const chart: Chart = {
      name,
      role,
      machine: snapshot.machine,
      joinedAt: role === 'other' ? probe.clockTime : -Infinity,
      leftAt: Infinity,
    };
    const old = charts.findIndex(({ leftAt }) => leftAt < Infinity);
    if (old >= 0 && charts.length >= MOST_CHARTS) charts.splice(old, 1);
    charts.push(chart);
    const prefix = role === 'pet' ? '' : `${name}: `;
    const kind = name === 'eyes' || name === 'playback' ? name : 'chart';
    if (role === 'other') write(kind, `${prefix}joined`, '', { chart, turn: ++turn, taken: [], value: snapshot.value });

    function hear(heard: InspectionEvent) {
      if (heard.actorRef !== actor) return;
      if (heard.type === '@xstate.snapshot') turn++;
      if (heard.type !== '@xstate.microstep') return;
      const { event, _transitions: transitions } = heard;
      const eventless = transitions.find(({ eventType }) => !eventType);
      const cause = eventless ? triggerText(eventless) : eventText(event.type);
      const taken = transitions.map((one) => ({
        key: keyOf(one),
        region: (role === 'pet' && one.source.path[0]) || '',
        moves: !!one.target,
      }));
      const { value } = heard.snapshot as { value?: unknown };
      const moves = transitions.map(moveText).join('\n') || 'no transition';
      const detail = `${eventless ? '' : fieldsText(event)}\n${moves}`;
      write(kind, prefix + cause, detail, { chart, turn, taken, value });
    }
    // This runs inside the chart, where a throw would stop it.
    const { unsubscribe } = actor.system.inspect((heard) => probe.isolate(() => hear(heard)));
    followed.set(actor, () => {
      unsubscribe();
      chart.leftAt = probe.clockTime;
    });
  }

  function followShownActors() {
    for (const [actor, leave] of followed) {
      if (actor !== pet && actor !== eyes && !shownActors.actors.has(actor) && followed.delete(actor)) leave();
    }
    for (const [actor, name] of shownActors.actors) if (!followed.has(actor)) follow(actor, name, 'other');
    onChange();
  }

  function hearCommand(command: Command) {
    const last = entries.at(-1);
    if (last?.kind === 'input' && last.text === command.type && STREAMS.includes(command.type)) {
      last.count++;
      onChange();
    } else write('input', command.type, fieldsText(command));
  }

  let shown: string | undefined;
  function hearPose() {
    const { pose, variant } = probe.state;
    const text = variant ? `${pose} (${variant})` : pose;
    if (shown !== text) write('pose', text, '');
    shown = text;
  }

  follow(pet, 'pet', 'pet');
  follow(eyes, 'eyes', 'eyes');
  hearPose();
  followShownActors();
  shownActors.watchers.add(followShownActors);
  const stops = [
    probe.onCommand(hearCommand),
    probe.onState(hearPose),
    probe.onRefusal((asked) => write('refusal', `${asked} refused`, probe.whyRefused(asked))),
    () => shownActors.watchers.delete(followShownActors),
  ];
  return {
    entries,
    charts,
    stop() {
      for (const stop of [...stops, ...followed.values()]) stop();
    },
  };
}
