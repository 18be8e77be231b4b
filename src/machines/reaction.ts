import { and } from 'xstate';
import { phase } from './phase';
import { chart, notify } from './setup';

export const reaction = chart.createStateConfig({
  initial: 'none',
  on: {
    react: { guard: 'takesRequest', target: '.playing', actions: 'takeEmotion' },
    tap: [
      { guard: 'takesTap', target: '.playing', actions: ['face', 'drawTap', notify('tap')] },
      { actions: [notify('squashed'), notify('tap')] },
    ],
    turn: { actions: 'face' },
    shake: { guard: 'free', target: '.none', actions: 'reel' },
  },
  states: {
    none: {
      id: 'calm',
      always: [
        { guard: and(['shaken', 'busy']), actions: 'steady' },
        { guard: and(['shaken', 'canReact']), target: 'dizzy', actions: ['steady', notify('dizzy')] },
      ],
    },
    playing: { ...phase('reaction', null, 'none', 'completed'), always: { guard: 'outranked', target: 'none' } },
    dizzy: { id: 'dizzy', ...phase('reaction', 'dizzy', 'none'), always: { guard: 'cannotReact', target: 'none' } },
  },
});
