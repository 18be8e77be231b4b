import { assign, type SnapshotFrom, setup } from 'xstate';
import { MAIN } from '../../adapters/sources/agents/hooks/calls';
import { LINGER_MS, SILENCE_MS } from '../../adapters/sources/agents/machine-setup';
import type { Letter } from './hook/inbox';
import { type Evidence, hear, isAtWork, learn, questionsOf, type Session } from './session';
import type { Standing } from './session-view';

/** For how long a session stays with no news, unless it waits for the user or has a result that nobody has seen. */
const KEPT_MS = 4 * 60 * 60_000;
/** For how long the result of an agent that has quit stays once it was seen. */
const KEPT_CLOSED_MS = 10 * 60_000;

export type SessionEvent =
  | { readonly type: 'hook'; readonly letter: Letter }
  | { readonly type: 'evidence'; readonly evidence: Evidence }
  | { readonly type: 'seen' }
  | { readonly type: 'dismiss' }
  | { readonly type: 'restore' };

/** Times count from what is stored, so they run on while no watcher does. */
const until = (time: number) => Math.min(Math.max(0, time - Date.now()), KEPT_MS);

const stands = (standing: Standing) => ({ type: 'stand', params: { standing } }) as const;
const restIfSilent = { silence: 'silent' } as const;
const result = {
  on: { seen: { guard: 'isUnseen', target: 'deciding', actions: 'noteSeen' } },
  after: { kept: { guard: 'isSeen', target: 'gone' } },
} as const;

/** One session of a coding agent, as `statepet watch` follows it. */
export const sessionMachine = setup({
  types: {} as { context: Session; input: Session; events: SessionEvent; tags: 'result' },
  delays: {
    silence: ({ context: { heardAt, record } }) =>
      until(heardAt + (record.turn === 'tidying' ? SILENCE_MS.compaction : SILENCE_MS.model)),
    linger: ({ context }) => until(context.heardAt + LINGER_MS),
    kept: ({ context: { heardAt, seenAt = 0, dismissedAt = 0, closed } }) =>
      until(Math.max(heardAt, seenAt, dismissedAt) + (closed ? KEPT_CLOSED_MS : KEPT_MS)),
  },
  guards: {
    isDismissed: ({ context }) => context.dismissedAt !== undefined,
    hasQuestion: ({ context }) => questionsOf(context).length > 0,
    hasTools: ({ context: { record } }) =>
      record.subagents.length > 0 || record.calls.some(({ agent }) => agent === MAIN),
    isAtWork: ({ context }) => isAtWork(context),
    isNearlyDone: ({ context }) => context.record.turn === 'nearlyDone',
    isDone: ({ context }) => context.record.turn === 'done',
    hasFailed: ({ context }) => context.record.turn === 'failed',
    diedMidTurn: ({ context }) => context.closed === 'midTurn',
    hasQuit: ({ context }) => context.closed === 'quit',
    isSeen: ({ context }) => context.seenAt !== undefined,
    isUnseen: ({ context }) => context.seenAt === undefined,
  },
  actions: {
    hear: assign(({ context, event }) => (event.type === 'hook' ? hear(context, event.letter) : {})),
    learn: assign(({ context, event }) =>
      event.type === 'evidence' ? learn(context, event.evidence, Date.now()) : {},
    ),
    stand: assign(({ context }, { standing }: { standing: Standing }) =>
      standing === context.standing ? {} : { standing, since: context.heardAt, seenAt: undefined },
    ),
    finish: assign({ record: ({ context }) => ({ ...context.record, turn: 'done' as const }) }),
    noteSeen: assign({ seenAt: () => Date.now() }),
    dismiss: assign({ dismissedAt: () => Date.now() }),
    restore: assign({ dismissedAt: undefined }),
  },
}).createMachine({
  id: 'session',
  description: 'One session of a coding agent, as the watcher follows it.',
  context: ({ input }) => input,
  initial: 'deciding',
  on: {
    hook: { target: '.deciding', actions: 'hear' },
    evidence: { target: '.deciding', actions: 'learn' },
    dismiss: { target: '.dismissed', actions: 'dismiss' },
  },
  states: {
    deciding: {
      description: 'What is known of the session decides its state.',
      always: [
        { guard: 'isDismissed', target: 'dismissed' },
        { guard: 'hasQuestion', target: 'asking' },
        { guard: 'hasTools', target: 'using' },
        { guard: 'isAtWork', target: 'thinking' },
        { guard: 'isNearlyDone', target: 'finishing' },
        { guard: 'isDone', target: 'done' },
        { guard: 'hasFailed', target: 'failed' },
        { guard: 'diedMidTurn', target: 'ended' },
        { guard: 'hasQuit', target: 'gone' },
        { target: 'resting' },
      ],
    },
    resting: {
      description: 'The agent is at its prompt, with no result.',
      entry: stands('ready'),
      after: { kept: 'gone' },
    },
    thinking: { description: 'The model reasons, writes or compacts.', entry: stands('busy'), after: restIfSilent },
    using: { description: 'Tools or subagents are running.', entry: stands('busy'), after: restIfSilent },
    asking: {
      description: 'The user has been asked. This lasts for as long as the agent does.',
      entry: stands('waiting'),
    },
    finishing: {
      description: 'The last subagent has ended. The turn is done, unless the agent takes up its result.',
      entry: stands('busy'),
      after: { linger: { target: 'deciding', actions: 'finish' } },
    },
    silent: {
      description: 'Nothing has been heard of its work for long.',
      entry: stands('silent'),
      after: { kept: 'gone' },
    },
    done: {
      description: 'The turn is done. That stays until it is seen.',
      tags: 'result',
      entry: stands('done'),
      ...result,
    },
    failed: {
      description: 'The turn has failed. That stays until it is seen.',
      tags: 'result',
      entry: stands('failed'),
      ...result,
    },
    ended: {
      description: "The agent's process has gone in the middle of a turn.",
      tags: 'result',
      entry: stands('ended'),
      ...result,
    },
    dismissed: {
      description: 'The user has removed its card, which news brings back.',
      on: { restore: { target: 'deciding', actions: 'restore' } },
      after: { kept: 'gone' },
    },
    gone: { description: 'The session is forgotten.', type: 'final' },
  },
});

export type SessionSnapshot = SnapshotFrom<typeof sessionMachine>;
