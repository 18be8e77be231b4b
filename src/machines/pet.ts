import { activity } from './activity';
import { body } from './body';
import { gesture } from './gesture';
import { motion } from './motion';
import { presence } from './presence';
import { reaction } from './reaction';
import { chart, intend } from './setup';
import { DEFAULT_SLEEP_AFTER_MS } from './timing';

const NO_RUN = { run: 0, pose: 'idle' } as const;

/** What the pet is doing, as six parallel regions. Its inner state ids are free to change. */
export const petMachine = chart.createMachine({
  id: 'pet',
  description:
    'The pose is the first of: a body phase, waking, work, dizziness, a reaction, sleep, typing, the mood, idle',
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
    launch: 'drop',
    ...input,
  }),
  on: {
    status: [
      { guard: 'clearsSource', actions: ['holdStatus', intend('stir')] },
      { actions: ['holdStatus', intend('wake')] },
    ],
    mood: { actions: 'takeMood' },
    policy: { actions: 'takePolicy' },
  },
  states: { activity, body, reaction, gesture, presence, motion },
});
