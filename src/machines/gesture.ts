import { and } from 'xstate';
import { chart } from './setup';
import type { Intent } from './types';

const intend = (params: Intent['type']) => ({ type: 'intend', params }) as const;

export const gesture = chart.createStateConfig({
  initial: 'idle',
  states: {
    idle: {
      id: 'untouched',
      on: {
        'pointer.down': [
          { guard: 'asleep', target: 'consumed', actions: intend('wake') },
          { guard: 'outOfReach', target: 'consumed' },
          { target: 'pressed' },
        ],
        'pointer.cross': [
          { guard: and(['turnsToPointer', 'dizzies']), actions: intend('shake') },
          { guard: 'turnsToPointer', actions: intend('turn') },
        ],
        'key.enter': [
          { guard: 'asleep', actions: intend('wake') },
          { guard: 'away', actions: intend('recall') },
          { guard: 'standing', actions: intend('tap') },
        ],
        'key.arrow': [
          { guard: 'asleep', actions: intend('wake') },
          { guard: and(['steerable', 'dizzies']), actions: intend('shake') },
          { guard: and(['steerable', 'throws']), actions: intend('launch') },
          { guard: and(['steerable', 'midHop']), actions: intend('steer') },
          { guard: 'steerable', actions: intend('hop') },
        ],
      },
    },
    pressed: {
      on: {
        'pointer.drag': [{ guard: 'movable', target: 'dragging', actions: intend('grab') }, { target: 'consumed' }],
        'pointer.up': [
          { guard: 'away', target: 'idle', actions: intend('recall') },
          { target: 'idle', actions: intend('tap') },
        ],
        'pointer.cancel': 'idle',
      },
    },
    dragging: {
      on: {
        'pointer.shake': { actions: intend('shake') },
        'pointer.up': { target: 'idle', actions: intend('launch') },
        'pointer.cancel': { target: 'idle', actions: intend('launch') },
      },
    },
    consumed: { on: { 'pointer.up': 'idle', 'pointer.cancel': 'idle' } },
  },
});
