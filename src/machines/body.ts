import { not, or } from 'xstate';
import { phase } from './phase';
import { chart, notify } from './setup';

const launch = { target: 'airborne', actions: ['takeLaunch', 'notifyLaunch'] } as const;

/** What a pet with its feet on the platform can be made to do. */
const standing = chart.createStateConfig({
  on: {
    grab: { target: 'held', actions: notify('grabbed') },
    hop: { target: 'hopping', reenter: true, actions: ['face', notify('hopped')] },
    launch,
  },
}).on;

const onTheWay = { entry: ['face', 'startWalk'], exit: 'stopWalk', after: { untilArrived: 'still' } } as const;
const hopping = phase('body', 'hopping', 'grounded');
const splat = phase('body', 'splat', 'grounded');

export const body = chart.createStateConfig({
  initial: 'grounded',
  states: {
    grounded: {
      id: 'grounded',
      always: { guard: 'wantsAway', target: 'away', actions: ['steady', notify('left')] },
      initial: 'still',
      on: {
        ...standing,
        walk: [
          { guard: not('strolls'), target: '.walking' },
          { guard: 'idle', target: '.strolling' },
        ],
        place: '.still',
      },
      states: {
        still: { id: 'still' },
        walking: { ...onTheWay, always: { guard: 'reducedMotion', target: 'still' } },
        strolling: { ...onTheWay, always: { guard: or(['reducedMotion', not('idle')]), target: 'still' } },
      },
    },
    held: { on: { launch } },
    hopping: {
      id: 'hopping',
      ...hopping,
      on: { ...hopping.on, ...standing, steer: { actions: ['face', notify('steered')] }, shake: 'grounded' },
    },
    airborne: {
      initial: 'flying',
      entry: { type: 'startRun', params: { region: 'body', pose: 'airborne' } },
      invoke: { src: 'flight', input: ({ context }) => ({ run: context.runs.body.run, launch: context.launch }) },
      on: {
        'flight.landed': { guard: 'bodyRun', target: 'splat', actions: notify('landed') },
        'flight.missed': { guard: 'bodyRun', target: 'despawning', actions: ['steady', notify('missed')] },
      },
      states: {
        flying: { on: { 'flight.impact': { guard: 'bodyRun', target: 'impact', actions: notify('impact') } } },
        impact: { on: { 'flight.rebound': { guard: 'bodyRun', target: 'flying' } } },
      },
    },
    splat: { id: 'splat', ...splat, on: { ...splat.on, ...standing } },
    despawning: phase('body', 'despawning', 'spawning'),
    spawning: { ...phase('body', 'spawning', 'airborne', 'respawned'), exit: 'takeLaunch' },
    away: {
      id: 'away',
      initial: 'hidden',
      always: { guard: 'wantsBack', target: 'grounded', actions: notify('returned') },
      on: { recall: { actions: 'comeBack' } },
      states: {
        hidden: { always: { guard: 'peeks', target: 'lurking' } },
        lurking: { always: { guard: 'neverPeeks', target: 'hidden' }, after: { untilPeek: 'peeking' } },
        peeking: { ...phase('body', 'peeking', 'lurking'), always: { guard: 'neverPeeks', target: 'hidden' } },
      },
    },
  },
});
