import { assign, setup } from 'xstate';
import {
  addAsk,
  carryOver,
  closeTool,
  dropCarried,
  EMPTY,
  isQuestion,
  type Ledger,
  openTool,
  presumeApproved,
  runningTool,
  settleAsk,
  subagentsOf,
  type Tool,
} from './ledger';
import { LEAST_MS } from './pace';
import type { AgentSignal, Outcome, StatusPose } from './signal';

const SILENCE_MS = 600_000;
const LINGER_MS = 3000;

export type RunEvent =
  | Exclude<AgentSignal, { type: 'tool' }>
  | { readonly type: 'tool'; readonly tool: Tool }
  /** The stream has no more events. */
  | { readonly type: 'end' }
  /** Its reader has stopped early. */
  | { readonly type: 'leave' }
  /** The app has cancelled, which also ends an alert. */
  | { readonly type: 'dismiss' }
  | { readonly type: 'tap' }
  /** The pet has come into view, or gone out of it. */
  | { readonly type: 'visibility' };

export interface RunContext extends Ledger {
  /** `open` until its closing event, then how it ended. */
  readonly stream: 'open' | Outcome;
  /** Whether the turn has ended with nothing open but subagents, so that the last of them ends the run. */
  readonly turnIsOver: boolean;
  /** What the latest `think` or `text` asked to show. */
  readonly pose: StatusPose | undefined;
  /** The time for which the alert has yet to be seen, as of `seenSince`. */
  readonly alertLeft: number;
  readonly seenSince: number;
}

/** What the chart asks of the world. Tokens that change nothing are never sent, so it cannot time silence itself. */
export interface Surroundings {
  readonly alertMs: number;
  now(): number;
  /** The time since the agent's last event. */
  quietMs(): number;
  isVisible(): boolean;
}

export const FRESH = { ...EMPTY, stream: 'open', turnIsOver: false, pose: undefined } as const;

const outcomeOf = (event: RunEvent): Outcome => (event.type === 'finish' ? (event.outcome ?? 'done') : 'goesOn');
const poseOf = (event: RunEvent) => (event.type === 'think' || event.type === 'text' ? event.pose : undefined);

function closeStream(context: RunContext, stream: Outcome): Partial<RunContext> {
  const subagents = subagentsOf(context);
  if (stream === 'stopped') return { ...EMPTY, tools: subagents, stream, turnIsOver: true };
  const open = dropCarried(context);
  const waitsOnlyForSubagents = open.tools.length === subagents.length && (subagents.length > 0 || !open.asks.length);
  return { ...open, stream, turnIsOver: stream === 'done' && waitsOnlyForSubagents };
}

/** The guards, actions and delays that the chart in `machine.ts` names. */
export const setUpRun = (world: Surroundings) =>
  setup({
    types: {} as { context: RunContext; events: RunEvent; tags: 'busy' | 'needsUser' | 'alert' | 'done' },
    delays: {
      alertSeen: ({ context }) => context.alertLeft,
      denialDue: LEAST_MS,
      linger: LINGER_MS,
      silence: () => Math.max(1, SILENCE_MS - world.quietMs()),
    },
    guards: {
      hasAsks: ({ context }) => context.asks.length > 0,
      hasRunningTool: ({ context }) => !!runningTool(context),
      hasTools: ({ context }) => context.tools.length > 0,
      isDone: ({ context }) => context.turnIsOver && context.stream === 'done',
      isStopped: ({ context }) => context.turnIsOver,
      mayGoOn: ({ context }) => context.stream === 'mayGoOn',
      isStreaming: ({ context }) => context.stream === 'open',
      awaitsAnswer: ({ context }) => context.asks.length > 0 || context.tools.some(isQuestion),
      isOpenTool: ({ context: { tools, asks }, event }) =>
        event.type === 'toolEnd' &&
        (tools.some(({ id }) => id === (event.id ?? id)) || asks.some(({ tool }) => tool && tool === event.id)),
      changesPose: ({ context, event }) => context.pose !== poseOf(event),
      modelGoesOn: ({ context }) => context.carried || context.turnIsOver,
      hasSubagents: ({ context }) => subagentsOf(context).length > 0,
      isSilent: () => world.quietMs() >= SILENCE_MS,
      isVisible: () => world.isVisible(),
      holdsAlert: () => world.alertMs === Infinity,
    },
    actions: {
      beginStream: assign(({ context }) => ({ ...FRESH, ...carryOver(context) })),
      goOn: assign(({ context, event }) => ({
        ...dropCarried(context),
        stream: 'open',
        turnIsOver: false,
        pose: poseOf(event),
      })),
      closeStream: assign(({ context, event }) => closeStream(context, outcomeOf(event))),
      openTool: assign(({ context, event }) => {
        if (event.type !== 'tool') return {};
        // A subagent may start after its turn has ended, and does not open that turn again.
        const turn = event.tool.subagent ? context : FRESH;
        return { ...turn, ...openTool(context, event.tool), pose: undefined };
      }),
      closeTool: assign(({ context, event }) => (event.type === 'toolEnd' ? closeTool(context, event.id) : {})),
      addAsk: assign(({ context, event }) => (event.type === 'ask' ? addAsk(context, event.id, event.tool) : {})),
      settleAsk: assign(({ context, event }) => {
        if (event.type !== 'answer') return {};
        const { tools, asks, carried } = settleAsk(context, event.approved, event.id);
        if (subagentsOf(context).length) return { tools, asks, carried };
        // After a denial that leaves nothing open, many apps send no further request.
        const mayBeOver = !event.approved && !tools.length && !asks.length;
        return { tools, asks, carried, turnIsOver: false, stream: mayBeOver ? 'mayGoOn' : context.stream };
      }),
      presumeApproved: assign(({ context }) => presumeApproved(context)),
      clear: assign({ ...FRESH, stream: 'stopped', turnIsOver: true }),
      beginAlert: assign({ alertLeft: () => Math.min(world.alertMs, 2 ** 31 - 1) }),
      startCounting: assign({ seenSince: () => world.now() }),
      stopCounting: assign({ alertLeft: ({ context }) => context.alertLeft - (world.now() - context.seenSince) }),
    },
  });
