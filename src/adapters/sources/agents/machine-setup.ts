import { assign, setup } from 'xstate';
import { VARIANTS } from '../../../engine/poses/variants';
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
  subagentAsks,
  subagentsOf,
  type Tool,
} from './ledger';
import { LEAST_MS } from './pace';
import type { AgentSignal, Outcome, StatusPose } from './signal';

/** For how long each kind of work is believed with no news. A compaction that is cancelled may send nothing at all. */
export const SILENCE_MS = { model: 10 * 60_000, tool: 60 * 60_000, compaction: 3 * 60_000 };
/** For how long a stream that may follow is awaited. */
export const LINGER_MS = 3000;

export type RunEvent =
  | Exclude<AgentSignal, { type: 'tool' | 'unread' }>
  | { readonly type: 'tool'; readonly tool: Tool }
  /** The stream has no more events. */
  | { readonly type: 'end' }
  /** Its reader has stopped early. */
  | { readonly type: 'leave' }
  /** The app has cancelled, which also ends an alert. */
  | { readonly type: 'dismiss' }
  /** Any event at all has come, after a silence. */
  | { readonly type: 'news' }
  | { readonly type: 'tap' }
  /** The pet has come into view, or gone out of it. */
  | { readonly type: 'visibility' };

export interface RunContext extends Ledger {
  /** `open` until its closing event, then how it ended. */
  readonly stream: 'open' | Outcome;
  /** Whether the turn has ended with nothing open but subagents, so that the last of them ends the run. */
  readonly turnIsOver: boolean;
  /** Whether a finish would go uncelebrated, as when the last call was denied or has failed. */
  readonly quiet: boolean;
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
  if (stream === 'stopped')
    return { ...EMPTY, tools: subagents, asks: subagentAsks(context), stream, turnIsOver: true };
  const open = dropCarried(context);
  const waitsOnlyForSubagents = open.tools.length === subagents.length && (subagents.length > 0 || !open.asks.length);
  return { ...open, stream, turnIsOver: (stream === 'done' || stream === 'nearlyDone') && waitsOnlyForSubagents };
}

function silenceOf({ tools, pose }: RunContext): number {
  if (tools.length) return SILENCE_MS.tool;
  return pose === VARIANTS.compacting ? SILENCE_MS.compaction : SILENCE_MS.model;
}

/** The guards, actions and delays that the chart in `machine.ts` names. */
export const setUpRun = (world: Surroundings) =>
  setup({
    types: {} as { context: RunContext; events: RunEvent; tags: 'busy' | 'needsUser' | 'alert' | 'done' },
    delays: {
      alertSeen: ({ context }) => context.alertLeft,
      denialDue: LEAST_MS,
      linger: LINGER_MS,
      silence: ({ context }) => Math.max(1, silenceOf(context) - world.quietMs()),
    },
    guards: {
      hasRunningTool: ({ context }) => !!runningTool(context),
      hasTools: ({ context }) => context.tools.length > 0,
      isDone: ({ context }) => context.turnIsOver && context.stream === 'done',
      isNearlyDone: ({ context }) => context.turnIsOver && context.stream === 'nearlyDone',
      isStopped: ({ context }) => context.turnIsOver,
      mayGoOn: ({ context }) => context.stream === 'mayGoOn',
      isStreaming: ({ context }) => context.stream === 'open',
      awaitsAnswer: ({ context }) => context.asks.length > 0 || context.tools.some(isQuestion),
      isOpenTool: ({ context: { tools, asks }, event }) =>
        event.type === 'toolEnd' &&
        (tools.some(({ id }) => id === (event.id ?? id)) || asks.some(({ tool }) => tool && tool === event.id)),
      tellsResult: ({ context, event }) => event.type === 'toolEnd' && event.failed === !context.quiet,
      changesPose: ({ context, event }) => context.pose !== poseOf(event),
      modelGoesOn: ({ context }) => context.carried || context.turnIsOver,
      hasSubagents: ({ context }) => subagentsOf(context).length > 0,
      isSilent: ({ context }) => world.quietMs() >= silenceOf(context),
      isVisible: () => world.isVisible(),
      holdsAlert: () => world.alertMs === Infinity,
    },
    actions: {
      beginTask: assign({ ...FRESH, quiet: false }),
      beginStream: assign(({ context }) => ({
        ...FRESH,
        ...carryOver(context),
        quiet: context.quiet && !context.turnIsOver,
      })),
      goOn: assign(({ context, event }) => ({
        ...dropCarried(context),
        stream: 'open',
        turnIsOver: false,
        pose: poseOf(event),
      })),
      closeStream: assign(({ context, event }) => ({
        ...closeStream(context, outcomeOf(event)),
        quiet: context.quiet || (event.type === 'finish' && !!event.quiet),
      })),
      openTool: assign(({ context, event }) => {
        if (event.type !== 'tool') return {};
        // A subagent may start after its turn has ended, and does not open that turn again.
        const turn = event.tool.subagent ? context : FRESH;
        return { ...turn, ...openTool(context, event.tool), pose: undefined, quiet: context.quiet && turn === context };
      }),
      closeTool: assign(({ context, event }) => {
        if (event.type !== 'toolEnd') return {};
        // An agent may take up the result of a subagent that outlived its turn, in a turn that nobody asked for.
        const stream = context.turnIsOver && context.stream === 'done' ? 'nearlyDone' : context.stream;
        return { ...closeTool(context, event.id), stream, quiet: event.failed ?? context.quiet };
      }),
      noteResult: assign({ quiet: ({ event }) => event.type === 'toolEnd' && !!event.failed }),
      addAsk: assign(({ context, event }) => (event.type === 'ask' ? addAsk(context, event) : {})),
      settleAsk: assign(({ context, event }) => {
        if (event.type !== 'answer') return {};
        const { tools, asks, carried } = settleAsk(context, event.approved, event.id);
        const quiet = context.quiet || !event.approved;
        if (subagentsOf(context).length) return { tools, asks, carried, quiet };
        // After a denial that leaves nothing open, many apps send no further request.
        const mayBeOver = !event.approved && !tools.length && !asks.length;
        return { tools, asks, carried, quiet, turnIsOver: false, stream: mayBeOver ? 'mayGoOn' : context.stream };
      }),
      presumeApproved: assign(({ context }) => presumeApproved(context)),
      clear: assign({ ...FRESH, stream: 'stopped', turnIsOver: true }),
      forgetResult: assign({ quiet: false }),
      beginAlert: assign({ alertLeft: () => Math.min(world.alertMs, 2 ** 31 - 1) }),
      startCounting: assign({ seenSince: () => world.now() }),
      stopCounting: assign({ alertLeft: ({ context }) => context.alertLeft - (world.now() - context.seenSince) }),
    },
  });
