import { assign, raise } from 'xstate';
import { activity } from './activity';
import { body } from './body';
import { gesture } from './gesture';
import { motion } from './motion';
import { reaction } from './reaction';
import { chart } from './setup';
import { clearsSource, withSource } from './sources';
import { DEFAULT_SLEEP_AFTER_MS } from './timing';

const NO_RUN = { run: 0, pose: 'idle' } as const;

/** What the pet is doing, as five parallel regions. Its inner state ids are free to change. */
export const petMachine = chart.createMachine({
  id: 'pet',
  type: 'parallel',
  context: ({ input }) => ({
    seed: 0,
    sleepAfterMs: DEFAULT_SLEEP_AFTER_MS,
    peeks: false,
    reducedMotion: false,
    fixed: false,
    visible: true,
    sources: [],
    mood: null,
    facing: 'right',
    emotion: 'happy',
    taps: 0,
    lastTap: null,
    runs: { activity: NO_RUN, body: NO_RUN, reaction: NO_RUN },
    wantsAway: false,
    shaken: false,
    launch: 'drop',
    ...input,
  }),
  on: {
    status: {
      actions: [
        assign(({ context, event: { type: _, ...source } }) => ({
          sources: withSource(context.sources, source),
        })),
        raise(({ event }) => ({ type: clearsSource(event) ? 'stir' : 'wake' })),
      ],
    },
    mood: { actions: assign(({ event }) => ({ mood: event.mood, moodVariant: event.variant })) },
    away: { actions: assign(({ event }) => ({ wantsAway: event.away })) },
    policy: { actions: assign(({ event }) => event.policy) },
  },
  states: { activity, body, reaction, gesture, motion },
});
