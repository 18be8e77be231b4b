import { and, not, type SnapshotFrom } from 'xstate';
import { FRESH, type Surroundings, setUpRun } from './machine-setup';

/** What an agent is doing. A token that changes nothing has no transition, and so is never sent. */
export function createRunMachine(world: Surroundings) {
  const decide = '#run.active.deciding';
  const think = { target: '#run.active.thinking', actions: 'goOn' } as const;
  const text = { target: '#run.active.composing', actions: 'goOn' } as const;
  const tool = { target: decide, actions: 'openTool' } as const;
  const ask = { target: decide, actions: 'addAsk' } as const;
  const closeStream = { guard: 'isStreaming', actions: 'closeStream' } as const;
  const cutOff = { guard: 'isStreaming', target: '#run.failed' } as const;
  const begin = { target: decide, actions: 'beginStream' } as const;
  const restIfSilent = (state: string) =>
    ({
      silence: [
        { guard: 'isSilent', target: '#run.silent' },
        { target: state, reenter: true },
      ],
    }) as const;

  return setUpRun(world).createMachine({
    id: 'run',
    description: "One agent's task, which may span several streams.",
    context: { ...FRESH, quiet: false, alertLeft: 0, seenSince: 0 },
    initial: 'idle',
    on: { start: { target: decide, actions: 'beginTask' } },
    states: {
      idle: {
        description: 'Nothing is known to be going on. Any sign of work is believed.',
        on: {
          think,
          text,
          tool,
          ask,
          finish: { target: decide, actions: 'closeStream' },
          end: cutOff,
          cancel: 'stopped',
          fail: 'failed',
        },
      },
      active: {
        description: 'The task is under way.',
        tags: 'busy',
        initial: 'deciding',
        on: {
          start: begin,
          tool,
          ask,
          toolEnd: [
            { guard: 'isOpenTool', target: decide, actions: 'closeTool' },
            { guard: 'tellsResult', actions: 'noteResult' },
          ],
          answer: { guard: 'awaitsAnswer', target: decide, actions: 'settleAsk' },
          finish: { target: decide, actions: 'closeStream' },
          end: cutOff,
          leave: { guard: 'isStreaming', target: 'stopped' },
          cancel: 'stopped',
          fail: 'failed',
        },
        states: {
          deciding: {
            description: 'What is open decides the state. Only a turn that is known to be done ends in `finished`.',
            always: [
              { guard: 'awaitsAnswer', target: 'waiting' },
              { guard: 'hasRunningTool', target: 'using' },
              { guard: 'hasTools', target: 'resuming' },
              { guard: 'isDone', target: '#run.finished' },
              { guard: 'isNearlyDone', target: 'finishing' },
              { guard: 'isStopped', target: '#run.stopped' },
              { guard: 'mayGoOn', target: 'lingering' },
              { target: 'thinking' },
            ],
          },
          thinking: {
            description: 'The model reasons, or its next stream is awaited.',
            on: { text, think: { guard: 'changesPose', target: 'thinking', reenter: true, actions: 'goOn' } },
            after: restIfSilent('thinking'),
          },
          composing: {
            description: 'The model writes its answer.',
            on: { think, text: { guard: 'changesPose', actions: 'goOn' } },
            after: restIfSilent('composing'),
          },
          using: {
            description: 'Tools or subagents are running. Those of an earlier stream are over once the model goes on.',
            on: {
              think: { guard: 'modelGoesOn', target: 'deciding', actions: 'goOn' },
              text: [
                { guard: and(['modelGoesOn', 'hasSubagents']), target: 'deciding', actions: 'goOn' },
                { guard: 'modelGoesOn', ...text },
              ],
            },
            after: restIfSilent('using'),
          },
          resuming: {
            description: 'A new stream does not say how its question was answered, but would report a denial first.',
            on: { think, text },
            after: { denialDue: { target: 'using', actions: 'presumeApproved' } },
          },
          waiting: {
            description: 'The user has to answer, whether or not the stream is still open.',
            tags: 'needsUser',
            on: { end: closeStream, leave: closeStream },
          },
          lingering: {
            description: 'Nothing is open, and another stream may or may not follow.',
            on: { think, text },
            after: { linger: '#run.idle' },
          },
          finishing: {
            description: 'The last subagent has ended. The task is done, unless the agent takes up its result.',
            on: { think, text },
            after: { linger: '#run.finished' },
          },
        },
      },
      silent: {
        description: 'Nothing has been heard for long, so the pet rests. What was open is kept, in case news comes.',
        on: { news: decide, end: 'stopped', leave: 'stopped', dismiss: 'stopped' },
      },
      finished: {
        description: 'The task is done.',
        tags: 'done',
        entry: 'clear',
        exit: 'forgetResult',
        on: {
          think,
          text,
          tool,
          ask,
          fail: 'failed',
          dismiss: 'stopped',
        },
      },
      stopped: {
        description: 'Cancelled, cut short or refused. What its stream still sends is ignored.',
        entry: 'clear',
      },
      failed: {
        description: 'The task has failed. What its stream still sends is ignored.',
        entry: ['clear', 'beginAlert'],
        initial: 'unseen',
        on: { dismiss: 'stopped' },
        states: {
          unseen: {
            description: "Nobody can see the pet, so the alert's time does not count.",
            tags: 'alert',
            always: [
              { guard: 'holdsAlert', target: 'held' },
              { guard: 'isVisible', target: 'seen' },
            ],
            on: { visibility: { guard: 'isVisible', target: 'seen' } },
          },
          seen: {
            description: "The alert's time runs.",
            tags: 'alert',
            entry: 'startCounting',
            after: { alertSeen: 'over' },
            on: { visibility: { guard: not('isVisible'), target: 'unseen', actions: 'stopCounting' } },
          },
          held: { description: 'The alert lasts until a tap or new work.', tags: 'alert', on: { tap: 'over' } },
          over: { description: 'The alert has been seen.', on: { fail: { target: 'unseen', actions: 'beginAlert' } } },
        },
      },
    },
  });
}

export type RunSnapshot = SnapshotFrom<ReturnType<typeof createRunMachine>>;
