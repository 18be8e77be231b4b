import { phase } from './phase';
import { chart, notify } from './setup';

export const reaction = chart.createStateConfig({
  description: 'Emotions that play once',
  initial: 'none',
  on: {
    react: { guard: 'takesRequest', target: '.playing', actions: 'takeEmotion' },
    tap: [
      { guard: 'takesTap', target: '.playing', actions: ['face', 'drawTap', notify('tap')] },
      { actions: ['squash', notify('squashed'), notify('tap')] },
    ],
    turn: { actions: 'face' },
    shake: { guard: 'free', target: '.shaken' },
  },
  states: {
    none: { id: 'calm', description: 'No reaction' },
    playing: {
      description: 'Plays an emotion, until work or a move outranks it',
      ...phase('reaction', null, 'none', 'completed'),
      always: { guard: 'outranked', target: 'none' },
    },
    shaken: {
      id: 'shaken',
      description: 'Will be dizzy once it is grounded',
      tags: 'reeling',
      always: [
        { guard: 'recovers', target: 'none' },
        { guard: 'canReact', target: 'dizzy', actions: notify('dizzy') },
      ],
    },
    dizzy: {
      id: 'dizzy',
      description: 'Refuses reactions and keys',
      tags: 'reeling',
      ...phase('reaction', 'dizzy', 'none'),
      always: { guard: 'cannotReact', target: 'none' },
    },
  },
});
