import { createActor } from 'xstate';
import { check, checkBoolean, checkOneOf } from '../../../check';
import { VARIANTS } from '../../../engine/poses/variants';
import type { Pet } from '../../../ports/pet';
import type { PetPort } from '../../../runtime/probe';
import { createRunMachine } from './machine';
import type { RunEvent } from './machine-setup';
import { createPace, isAtRest } from './pace';
import { createShow, type ShowOptions, showingOf } from './show';
import type { AgentSignal, Loose, Signals } from './signal';
import { checkWorkPose, type PoseOfTool } from './tools';

const SIGNALS = ['start', 'think', 'text', 'tool', 'toolEnd', 'ask', 'answer', 'finish', 'cancel', 'fail'];

function checkSignal(signal: Loose): void {
  const type = signal?.type;
  checkOneOf('signal.type', type, SIGNALS);
  if (type === 'tool' || type === 'ask') check(typeof signal.id === 'string', 'signal.id', 'a string', signal.id);
  if (type === 'answer') checkBoolean('signal.approved', signal.approved);
  if (type === 'finish') checkOneOf('signal.outcome', signal.outcome ?? 'done', OUTCOMES);
  if (signal.pose !== undefined) checkWorkPose('signal.pose', signal.pose);
}

const OUTCOMES = ['done', 'nearlyDone', 'stopped', 'goesOn', 'mayGoOn'];

export interface ChartOptions extends ShowOptions {
  readonly alertMs: number;
  readonly poseOfTool: PoseOfTool;
}

export interface Chart {
  /** Takes what one event meant, which may be nothing. It never throws. */
  hear(signals?: Signals): void;
  send(event: RunEvent): void;
  /** Whether the chart ignores signals until a stream starts. */
  isClosed(): boolean;
  isStreaming(): boolean;
}

/** Runs a run's statechart, and shows its state on the pet. */
export function startChart(pet: Pet, port: PetPort, options: ChartOptions): Chart {
  const { clock, inspect, isolate } = port;
  const { source, alertMs, poseOfTool } = options;
  let heardAt = clock.now();
  const quietMs = () => clock.now() - heardAt;
  const machine = createRunMachine({ alertMs, now: clock.now, quietMs, isVisible: () => port.visible });
  const actor = createActor(machine, { id: source, clock, inspect }).start();
  const send = (event: RunEvent) => void (port.disposed || actor.send(event));
  let snapshot = actor.getSnapshot();
  /** Whether a plain token of each kind would change the state. */
  let wants = { text: true, think: true };
  let isSilent = false;
  /** The pose that an open stream's tokens have put on show, so that more of them change nothing. */
  let steadyPose: unknown;

  /** The pet refers to a run only while it shows something, so a run that is over needs no disposal. */
  let ties: (() => void)[] | undefined;
  const show = createShow(pet, port, options);
  const pace = createPace(clock, (showing) => {
    if (!isAtRest(showing)) {
      ties ??= [
        port.showActor(source, actor),
        port.onVisible(() => snapshot.hasTag('alert') && send({ type: 'visibility' })),
        pet.onEvent(({ type }) => type === 'tap' && snapshot.hasTag('alert') && send({ type })),
      ];
    } else {
      for (const untie of ties ?? []) untie();
      ties = undefined;
    }
    show(showing);
  });

  /** Signals that came in one event are shown as one change. */
  let batching = false;
  actor.subscribe((next) => {
    snapshot = next;
    isSilent = next.matches('silent');
    wants = { text: next.can({ type: 'text' }), think: next.can({ type: 'think' }) };
    steadyPose = next.hasTag('busy') && next.context.stream === 'open' && next.context.pose;
    if (!batching) pace(showingOf(next));
  });

  function isNews(signal: AgentSignal): boolean {
    if (signal?.type === 'text' || signal?.type === 'think')
      return signal.pose ? signal.pose !== steadyPose && snapshot.can(signal) : wants[signal.type];
    const { carried, tools } = snapshot.context;
    return signal?.type !== 'tool' || !tools.some(({ id, subagent }) => id === signal.id && (subagent || !carried));
  }

  function toEvent(signal: AgentSignal): RunEvent {
    checkSignal(signal);
    if (signal.type !== 'tool') return signal as RunEvent;
    const { id, name, subagent, owner } = signal;
    const known = signal.pose ?? (subagent ? VARIANTS.delegating : undefined);
    let pose = known ?? snapshot.context.tools.find((tool) => tool.id === id)?.pose ?? 'working';
    if (typeof name === 'string') isolate(() => (pose = poseOfTool(name, known)));
    return { type: 'tool', tool: { id, pose, subagent, owner } };
  }

  function apply(signals: readonly AgentSignal[]) {
    if (port.disposed) return;
    batching = true;
    // A new stream shows nothing of a task that has fallen silent, and any other event shows that the task goes on.
    if (isSilent && signals[0]?.type !== 'start') actor.send({ type: 'news' });
    for (const signal of signals) if (isNews(signal)) isolate(() => actor.send(toEvent(signal)));
    batching = false;
    pace(showingOf(snapshot));
  }

  return {
    hear(signals) {
      heardAt = clock.now();
      if (isSilent) return apply([signals ?? []].flat());
      if (!signals) return;
      if (!Array.isArray(signals)) isNews(signals as AgentSignal) && apply([signals as AgentSignal]);
      else if (signals.some(isNews)) apply(signals);
    },
    send,
    isClosed: () => snapshot.matches('stopped') || snapshot.matches('failed'),
    isStreaming: () => snapshot.context.stream === 'open',
  };
}
