import { chart } from './setup';

export const motion = chart.createStateConfig({
  description: 'How the body moves under any pose',
  initial: 'idle',
  on: {
    motion: [
      { guard: 'asksToDance', target: '.autodance' },
      { guard: 'asksToBreathe', target: '.idle' },
      { target: '.off' },
    ],
  },
  states: {
    off: { description: 'It holds still' },
    idle: { description: 'It breathes' },
    autodance: {
      id: 'autodance',
      description: 'It dances, and does not fall asleep',
      initial: 'tempo',
      states: {
        tempo: { description: 'At the tempo and the speed that are set', on: { beat: 'locked' } },
        locked: { description: 'On the beat of the music, until the settings change' },
      },
    },
  },
});
