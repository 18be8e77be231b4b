import { createActor } from 'xstate';
import { check, checkBoolean, checkOneOf } from '../../../check';
import type { Pet } from '../../../ports/pet';
import { runtimeOf, showActor } from '../../../runtime/probe';
import type { Status } from '../../../vocabulary';
import { createRunMachine, type RunEvent, statusOf } from './machine';
import { createPace, isAtRest } from './pace';
import type { AgentSignal } from './signal';
import { timersOf } from './timers';

const SIGNALS = ['start', 'think', 'text', 'tool', 'toolEnd', 'ask', 'answer', 'finish', 'cancel', 'fail'];

function checkSignal(signal: AgentSignal): void {
  checkOneOf('signal.type', signal?.type, SIGNALS);
  if (signal.type === 'tool' || signal.type === 'ask')
    check(typeof signal.id === 'string', 'signal.id', 'a string', signal.id);
  if (signal.type === 'answer') checkBoolean('signal.approved', signal.approved);
}

export interface Chart {
  /** Takes what one event meant, which may be nothing. It never throws. */
  hear(signals?: AgentSignal | readonly AgentSignal[] | null): void;
  send(event: RunEvent): void;
}

/** Runs a run's statechart, and shows its state on the pet. */
export function startChart(pet: Pet, source: string, statusOfTool: (name: string) => Status): Chart {
  const runtime = runtimeOf(pet);
  const { clock, inspect, isolate } = runtime;
  const timers = timersOf(pet, clock);
  let heardAt = clock.now();
  const machine = createRunMachine(() => clock.now() - heardAt);
  const actor = createActor(machine, { id: source, clock: timers, inspect }).start();
  let snapshot = actor.getSnapshot();
  /** Whether a token of each kind would change the state. */
  let wants = { text: true, think: true };
  let hide: (() => void) | undefined;

  const pace = createPace(timers, (status) => {
    pet.setStatus(status === 'finished' ? 'idle' : status, { source });
    // The pet refuses this if another source is busy.
    if (status === 'finished') pet.react('celebrate');
    if (!isAtRest(status)) hide ??= showActor(runtime, source, actor);
    else if (isAtRest(statusOf(snapshot))) {
      hide?.();
      hide = undefined;
    }
  });

  /** Signals that came in one event are shown as one change. */
  let batching = false;
  actor.subscribe((next) => {
    snapshot = next;
    wants = { text: next.can({ type: 'text' }), think: next.can({ type: 'think' }) };
    if (!batching) pace(statusOf(next));
  });

  const isNews = (signal: AgentSignal) =>
    signal?.type === 'text' || signal?.type === 'think'
      ? wants[signal.type]
      : signal?.type !== 'tool' ||
        snapshot.context.carried ||
        !snapshot.context.tools.some(({ id }) => id === signal.id);

  function toEvent(signal: AgentSignal): RunEvent {
    checkSignal(signal);
    if (signal.type !== 'tool') return signal;
    const { id, name } = signal;
    let status = snapshot.context.tools.find((tool) => tool.id === id)?.status ?? 'working';
    if (typeof name === 'string') isolate(() => (status = statusOfTool(name)));
    return { type: 'tool', id, status };
  }

  function apply(signals: readonly AgentSignal[]) {
    if (runtime.disposed) return;
    batching = true;
    for (const signal of signals) if (isNews(signal)) isolate(() => actor.send(toEvent(signal)));
    batching = false;
    pace(statusOf(snapshot));
  }

  return {
    hear(signals) {
      heardAt = clock.now();
      if (!signals) return;
      if (!Array.isArray(signals)) isNews(signals as AgentSignal) && apply([signals as AgentSignal]);
      else if (signals.some(isNews)) apply(signals);
    },
    send: (event) => runtime.disposed || actor.send(event),
  };
}
