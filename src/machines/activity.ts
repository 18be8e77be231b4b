import { phase } from './phase';
import { chart, notify } from './setup';

const startAgain = { target: 'resting', reenter: true } as const;

export const activity = chart.createStateConfig({
  description: 'Work and sleep',
  initial: 'awake',
  states: {
    awake: {
      id: 'awake',
      description: 'No source has work',
      initial: 'resting',
      always: { guard: 'busy', target: 'busy' },
      states: {
        resting: {
          description: 'Counts down to sleep',
          always: { guard: 'occupied', target: 'occupied' },
          after: { untilDrowsy: '#drowsy' },
          on: { stir: startAgain, wake: startAgain, tap: startAgain },
        },
        occupied: {
          description: 'Kept awake: handled, away, dancing or holding news',
          always: { guard: 'unoccupied', target: 'resting' },
        },
      },
    },
    drowsy: {
      id: 'drowsy',
      description: 'About to sleep',
      tags: 'sleepy',
      always: { guard: 'occupied', target: 'awake' },
      after: { untilAsleep: { target: 'asleep', actions: notify('slept') } },
      on: { stir: 'awake', wake: 'awake', tap: 'awake' },
    },
    asleep: {
      id: 'asleep',
      description: 'Sleeps until a status or a touch',
      tags: 'sleepy',
      exit: notify('woke'),
      always: [
        { guard: 'urgent', target: 'busy' },
        { guard: 'restless', target: 'waking' },
      ],
      on: { wake: 'waking' },
    },
    waking: {
      id: 'waking',
      description: 'Stretches, unless the status is urgent',
      ...phase('activity', 'waking', 'awake'),
      always: { guard: 'urgent', target: 'busy' },
    },
    busy: {
      description: 'A source has work, which no reaction may hide',
      tags: 'busy',
      initial: 'steady',
      always: { guard: 'free', target: 'awake' },
      states: {
        steady: { description: 'Shows the status', always: { guard: 'waiting', target: 'cue' } },
        cue: {
          description: 'Calls for the user, once',
          tags: 'needsUser',
          ...phase('activity', 'clapping', 'waiting'),
          always: { guard: 'notWaiting', target: 'steady' },
        },
        waiting: {
          description: 'Waits for the user',
          tags: 'needsUser',
          always: { guard: 'notWaiting', target: 'steady' },
        },
      },
    },
  },
});
