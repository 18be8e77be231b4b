import { assign, type SnapshotFrom, setup } from 'xstate';
import type { Status } from '../../../vocabulary';
import {
  addAsk,
  carryOver,
  closeTool,
  dropCarried,
  EMPTY,
  type Ledger,
  openTool,
  presumeApproved,
  runningTool,
  settleAsk,
} from './ledger';
import { LEAST_MS, type Showing } from './pace';
import type { AgentSignal } from './signal';

const ALERT_MS = 6000;
const SILENCE_MS = 600_000;

export type RunEvent =
  | Exclude<AgentSignal, { type: 'tool' }>
  | { readonly type: 'tool'; readonly id: string; readonly status: Status }
  /** The stream has no more events. */
  | { readonly type: 'end' }
  /** Its reader has stopped early. */
  | { readonly type: 'leave' }
  /** The app has cancelled, which also ends an alert. */
  | { readonly type: 'dismiss' };

interface Context extends Ledger {
  /** Whether a stream has begun and has not had its closing event. */
  readonly streaming: boolean;
}

/**
 * What an agent is doing. A token that changes nothing has no transition, and so is never sent;
 * that is why the chart has to ask for how long it has been quiet.
 */
export function createRunMachine(quietMs: () => number) {
  const decide = '#run.active.deciding';
  const resume = {
    think: { target: '#run.active.thinking', actions: 'goOn' },
    text: { target: '#run.active.composing', actions: 'goOn' },
  } as const;
  const open = {
    tool: { target: decide, actions: 'record' },
    ask: { target: decide, actions: 'record' },
  } as const;
  const cutOff = { guard: 'streaming', target: '#run.failed' } as const;
  const clearIfSilent = (state: string) =>
    ({
      untilSilent: [
        { guard: 'silent', target: '#run.idle' },
        { target: state, reenter: true },
      ],
    }) as const;

  return setup({
    types: {} as { context: Context; events: RunEvent },
    delays: { alert: ALERT_MS, denial: LEAST_MS, untilSilent: () => Math.max(1, SILENCE_MS - quietMs()) },
    guards: {
      asking: ({ context }) => context.asks.length > 0,
      running: ({ context }) => !!runningTool(context),
      hasTools: ({ context }) => context.tools.length > 0,
      carried: ({ context }) => context.carried,
      goesOn: ({ context }) => context.asks.length + dropCarried(context).tools.length > 0,
      knowsTool: ({ context, event }) =>
        context.tools.some(({ id }) => event.type === 'toolEnd' && id === (event.id ?? id)),
      streaming: ({ context }) => context.streaming,
      silent: () => quietMs() >= SILENCE_MS,
    },
    actions: {
      beginStream: assign(({ context }) => ({ ...carryOver(context), streaming: true })),
      goOn: assign(({ context }) => ({ ...dropCarried(context), streaming: true })),
      closeStream: assign(({ context }) => ({ ...dropCarried(context), streaming: false })),
      presumeApproved: assign(({ context }) => presumeApproved(context)),
      clear: assign({ ...EMPTY, streaming: false }),
      record: assign(({ context, event }) => {
        if (event.type === 'tool') return { ...openTool(context, event.id, event.status), streaming: true };
        if (event.type === 'toolEnd') return closeTool(context, event.id);
        if (event.type === 'ask') return addAsk(context, event.id, event.tool);
        return event.type === 'answer' ? settleAsk(context, event.approved, event.id) : context;
      }),
    },
  }).createMachine({
    id: 'run',
    context: { ...EMPTY, streaming: true },
    initial: 'idle',
    on: { start: { target: decide, actions: 'beginStream' } },
    states: {
      idle: { on: { ...resume, ...open, finish: 'finished', end: cutOff, cancel: 'cancelled', fail: 'failed' } },
      active: {
        initial: 'deciding',
        on: {
          ...open,
          toolEnd: { guard: 'knowsTool', target: decide, actions: 'record' },
          answer: { guard: 'asking', target: decide, actions: 'record' },
          finish: [{ guard: 'goesOn', target: decide, actions: 'closeStream' }, { target: 'finished' }],
          end: cutOff,
          leave: { guard: 'streaming', target: 'cancelled' },
          cancel: 'cancelled',
          fail: 'failed',
        },
        states: {
          deciding: {
            always: [
              { guard: 'asking', target: 'waiting' },
              { guard: 'running', target: 'using' },
              { guard: 'hasTools', target: 'resuming' },
              { target: 'thinking' },
            ],
          },
          thinking: { on: { text: resume.text }, after: clearIfSilent('thinking') },
          composing: { on: { think: resume.think }, after: clearIfSilent('composing') },
          using: { on: { think: { guard: 'carried', ...resume.think }, text: { guard: 'carried', ...resume.text } } },
          // A new stream does not say how its question was answered, but a denial is the first thing that it reports.
          resuming: { on: resume, after: { denial: { target: 'using', actions: 'presumeApproved' } } },
          waiting: { on: { end: { actions: 'closeStream' }, leave: { actions: 'closeStream' } } },
        },
      },
      finished: { entry: 'clear', on: { ...resume, ...open, cancel: 'cancelled', fail: 'failed' } },
      cancelled: { entry: 'clear' },
      failed: {
        entry: 'clear',
        initial: 'alerting',
        on: { dismiss: 'cancelled' },
        states: { alerting: { after: { alert: 'over' } }, over: { on: { fail: 'alerting' } } },
      },
    },
  });
}

type RunSnapshot = SnapshotFrom<ReturnType<typeof createRunMachine>>;

export function statusOf(snapshot: RunSnapshot): Showing {
  const { value, context } = snapshot;
  if (snapshot.matches({ failed: 'alerting' })) return 'alerting';
  if (value === 'finished') return value;
  if (typeof value === 'string' || !('active' in value)) return 'idle';
  if (value.active === 'using') return runningTool(context)?.status ?? 'working';
  return value.active === 'waiting' || value.active === 'composing' ? value.active : 'thinking';
}
