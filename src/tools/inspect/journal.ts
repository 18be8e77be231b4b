import type { AnyActorRef, AnyStateMachine, AnyTransitionDefinition, InspectionEvent } from 'xstate';
import { type Command, guestsOf, type Runtime, whyRefused } from '../../runtime/probe';
import { eventText, keyOf, pathText, triggerText } from './chart/describe';

/** A statechart that runs for the pet or beside it. */
export interface Chart {
  readonly name: string;
  readonly machine: AnyStateMachine;
  /** Only the pet's own two are in recordings. */
  readonly role: 'pet' | 'eyes' | 'guest';
  readonly joinedAt: number;
  /** When a guest left, or Infinity. */
  leftAt: number;
}

export interface Entry {
  readonly id: number;
  readonly time: number;
  readonly kind: 'input' | 'chart' | 'eyes' | 'pose' | 'refusal';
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
  readonly taken: readonly { readonly key: string; readonly region: string }[];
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
const STREAMS = ['pointermove', 'gaze', 'stage', 'beat'];

/** The word that brings up an entry which is too frequent to be shown unasked, or stepped to. */
export const hushWord = ({ kind, text }: Entry): string | null =>
  kind === 'eyes' ? kind : kind === 'input' && (text === 'gaze' || text === 'beat') ? text : null;

function fieldsText({ type: _, ...fields }: { type: string }): string {
  const brief = (key: string, value: { name?: string }) =>
    key === 'character' || key === 'face'
      ? value.name
      : typeof value === 'number'
        ? Math.round(value * 100) / 100
        : value;
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${JSON.stringify(value, brief)?.replaceAll('"', '')}`)
    .join(', ')
    .slice(0, 160);
}

const moveText = ({ source, target }: AnyTransitionDefinition) =>
  target ? `${pathText(source)} → ${target.map(({ key }) => key).join(', ')}` : `in ${pathText(source)}`;

export function keepJournal(runtime: Runtime, onChange: () => void): Journal {
  const { timeline, chart: pet, eyes } = runtime.world;
  const entries: Entry[] = [];
  const charts: Chart[] = [];
  const followed = new Map<AnyActorRef, () => void>();
  let ids = 0;
  let turn = 0;

  // A guest moves without the pet, whose timeline may not have caught up with the clock.
  const present = () => Math.max(timeline.now, runtime.clock.now() - runtime.driver.toClock(0));

  function write(kind: Entry['kind'], text: string, detail: string, step?: Step) {
    const time = step?.chart.role === 'guest' ? present() : timeline.now;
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
      joinedAt: role === 'guest' ? present() : -Infinity,
      leftAt: Infinity,
    };
    const old = charts.findIndex(({ leftAt }) => leftAt < Infinity);
    if (old >= 0 && charts.length >= MOST_CHARTS) charts.splice(old, 1);
    charts.push(chart);
    const prefix = role === 'pet' ? '' : `${name}: `;
    if (role === 'guest')
      write('chart', `${prefix}joined`, '', { chart, turn: ++turn, taken: [], value: snapshot.value });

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
      }));
      const { value } = heard.snapshot as { value?: unknown };
      const moves = transitions.map(moveText).join('\n') || 'no transition';
      const detail = `${eventless ? '' : fieldsText(event)}\n${moves}`;
      write(role === 'eyes' ? 'eyes' : 'chart', prefix + cause, detail, { chart, turn, taken, value });
    }
    // This runs inside the chart, where a throw would stop it.
    const { unsubscribe } = actor.system.inspect((heard) => runtime.isolate(() => hear(heard)));
    followed.set(actor, () => {
      unsubscribe();
      chart.leftAt = present();
    });
  }

  const guests = guestsOf(runtime);
  function meetGuests() {
    for (const [actor, leave] of followed) {
      if (actor !== pet && actor !== eyes && !guests.actors.has(actor) && followed.delete(actor)) leave();
    }
    for (const [actor, name] of guests.actors) if (!followed.has(actor)) follow(actor, name, 'guest');
    onChange();
  }

  function hearCommand(command: Command) {
    const last = entries.at(-1);
    if (last?.kind === 'input' && last.text === command.type && STREAMS.includes(command.type)) {
      last.count++;
      onChange();
    } else write('input', command.type, fieldsText(command));
    if (command.type === 'react' && !pet.getSnapshot().can(command)) {
      write('refusal', `${command.emotion} refused`, whyRefused(runtime, command.emotion));
    }
  }

  let shown: string | undefined;
  function hearPose() {
    if (shown !== runtime.state.pose) write('pose', runtime.state.pose, '');
    shown = runtime.state.pose;
  }

  follow(pet, 'pet', 'pet');
  follow(eyes, 'eyes', 'eyes');
  hearPose();
  meetGuests();
  guests.watchers.add(meetGuests);
  const stops = [
    runtime.commands.add(hearCommand),
    runtime.states.add(hearPose),
    pet.on('squashed', () => write('refusal', 'tap refused', whyRefused(runtime, 'tap'))).unsubscribe,
    () => guests.watchers.delete(meetGuests),
  ];
  return {
    entries,
    charts,
    stop() {
      for (const stop of [...stops, ...followed.values()]) stop();
    },
  };
}
