import { phase } from './phase';
import { chart, notify } from './setup';

const stirred = { target: 'resting', reenter: true } as const;

export const activity = chart.createStateConfig({
  initial: 'awake',
  states: {
    awake: {
      id: 'awake',
      initial: 'resting',
      always: { guard: 'busy', target: 'busy' },
      states: {
        resting: {
          always: { guard: 'occupied', target: 'occupied' },
          after: { untilDrowsy: '#drowsy' },
          on: { stir: stirred, wake: stirred, tap: stirred },
        },
        occupied: { always: { guard: 'unoccupied', target: 'resting' } },
      },
    },
    drowsy: {
      id: 'drowsy',
      always: { guard: 'occupied', target: 'awake' },
      after: { untilAsleep: { target: 'asleep', actions: notify('slept') } },
      on: { stir: 'awake', wake: 'awake', tap: 'awake' },
    },
    asleep: {
      id: 'asleep',
      exit: notify('woke'),
      always: [
        { guard: 'urgent', target: 'busy' },
        { guard: 'restless', target: 'waking' },
      ],
      on: { wake: 'waking' },
    },
    waking: { id: 'waking', ...phase('activity', 'waking', 'awake'), always: { guard: 'urgent', target: 'busy' } },
    busy: {
      initial: 'steady',
      always: { guard: 'free', target: 'awake' },
      states: {
        steady: { always: { guard: 'waiting', target: 'cue' } },
        cue: { ...phase('activity', 'clapping', 'waiting'), always: { guard: 'notWaiting', target: 'steady' } },
        waiting: { always: { guard: 'notWaiting', target: 'steady' } },
      },
    },
  },
});
