import { phase } from './phase';
import { chart, notify } from './setup';

const launch = { target: 'airborne', actions: ['takeLaunch', 'notifyLaunch'] } as const;

/** What a pet on its platform can be made to do. */
const whileStanding = chart.createStateConfig({
  on: {
    grab: { target: 'held', actions: notify('grabbed') },
    hop: { target: 'hopping', reenter: true, actions: ['face', 'startHop', notify('hopped')] },
    launch,
  },
}).on;

const onTheWay = chart.createStateConfig({
  tags: 'walking',
  entry: ['face', 'startWalk'],
  exit: 'stopWalk',
  after: { untilArrived: 'still' },
});
const hopping = phase('body', 'hopping', 'grounded');
const splat = phase('body', 'splat', 'grounded');

export const body = chart.createStateConfig({
  description: 'Where the pet is',
  initial: 'grounded',
  states: {
    grounded: {
      id: 'grounded',
      description: 'On its platform, where other regions choose the pose',
      initial: 'still',
      always: { guard: 'dismissed', target: 'away', actions: notify('left') },
      on: {
        ...whileStanding,
        walk: [
          { guard: 'hurries', target: '.walking' },
          { guard: 'idle', target: '.strolling' },
        ],
        place: '.still',
      },
      states: {
        still: { id: 'still', description: 'Stands in its place' },
        walking: { description: 'Steps aside', ...onTheWay, always: { guard: 'reducedMotion', target: 'still' } },
        strolling: { description: 'Roams while idle', ...onTheWay, always: { guard: 'cannotStroll', target: 'still' } },
      },
    },
    held: { description: 'Follows the pointer', tags: 'offPlatform', entry: 'leavePlatform', on: { launch } },
    hopping: {
      id: 'hopping',
      description: 'Hops half its size',
      initial: 'aloft',
      ...hopping,
      on: { ...hopping.on, ...whileStanding, shake: 'grounded' },
      states: {
        aloft: {
          id: 'aloft',
          description: 'A key turns this hop',
          after: { untilTouchDown: 'landing' },
          on: { steer: { actions: ['face', 'steerHop'] }, place: 'landing' },
        },
        landing: { description: 'A key starts the next hop' },
      },
    },
    airborne: {
      description: 'Thrown or dropped',
      tags: 'offPlatform',
      initial: 'flying',
      entry: ['leavePlatform', { type: 'startRun', params: { region: 'body', pose: 'airborne' } }],
      invoke: { src: 'flight', input: ({ context }) => ({ run: context.runs.body.run, launch: context.launch }) },
      on: {
        'flight.landed': { guard: 'bodyRun', target: 'splat', actions: notify('landed') },
        'flight.missed': { guard: 'bodyRun', target: 'despawning', actions: notify('missed') },
      },
      states: {
        flying: {
          description: 'Moved by the physics',
          on: { 'flight.impact': { guard: 'bodyRun', target: 'impact', actions: notify('impact') } },
        },
        impact: {
          description: 'Flat against a wall',
          on: { 'flight.rebound': { guard: 'bodyRun', target: 'flying' } },
        },
      },
    },
    splat: { id: 'splat', description: 'Landed on its platform', ...splat, on: { ...splat.on, ...whileStanding } },
    despawning: {
      id: 'despawning',
      description: 'Missed its platform, and vanishes',
      tags: 'offPlatform',
      ...phase('body', 'despawning', 'spawning'),
    },
    spawning: {
      description: 'Appears above its home',
      tags: 'offPlatform',
      ...phase('body', 'spawning', 'airborne', 'respawned'),
      exit: 'takeLaunch',
    },
    away: {
      id: 'away',
      description: 'Behind its platform',
      initial: 'hidden',
      always: { guard: 'wanted', target: 'grounded', actions: notify('returned') },
      states: {
        hidden: { description: 'Never peeks', always: { guard: 'peeks', target: 'lurking' } },
        lurking: {
          description: 'Between peeks',
          always: { guard: 'neverPeeks', target: 'hidden' },
          after: { untilPeek: 'peeking' },
        },
        peeking: {
          description: 'Looks over the edge',
          ...phase('body', 'peeking', 'lurking'),
          always: { guard: 'neverPeeks', target: 'hidden' },
        },
      },
    },
  },
});
