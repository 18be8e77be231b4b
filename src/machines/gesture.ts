import { chart, intend } from './setup';

export const gesture = chart.createStateConfig({
  description: 'Turns pointers and keys into intents for the other regions',
  initial: 'idle',
  states: {
    idle: {
      id: 'untouched',
      description: 'No pointer is down',
      on: {
        'pointer.down': [
          { guard: 'asleep', target: 'consumed', actions: intend('wake') },
          { guard: 'outOfReach', target: 'consumed' },
          { target: 'pressed' },
        ],
        'pointer.cross': [
          { guard: 'pointerDizzies', actions: intend('shake') },
          { guard: 'turnsToPointer', actions: intend('turn') },
        ],
        'key.enter': [
          { guard: 'asleep', actions: intend('wake') },
          { guard: 'away', actions: intend('recall') },
          { guard: 'standing', actions: intend('tap') },
        ],
        'key.arrow': [
          { guard: 'asleep', actions: intend('wake') },
          { guard: 'keyDizzies', actions: intend('shake') },
          { guard: 'keyThrows', actions: intend('launch') },
          { guard: 'keySteers', actions: intend('steer') },
          { guard: 'steerable', actions: intend('hop') },
        ],
      },
    },
    pressed: {
      description: 'It will be a tap or a drag',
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
      description: 'It will end in a throw or a drop',
      on: {
        'pointer.shake': { actions: intend('shake') },
        'pointer.up': { target: 'idle', actions: intend('launch') },
        'pointer.cancel': { target: 'idle', actions: intend('launch') },
      },
    },
    consumed: {
      description: 'The press is spent, and its release will do nothing',
      on: { 'pointer.up': 'idle', 'pointer.cancel': 'idle' },
    },
  },
});
