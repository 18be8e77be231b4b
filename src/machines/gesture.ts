import { and } from 'xstate';
import { chart } from './setup';

/** Raises an intent toward the input's side. A key has none, so the pet keeps its facing. */
const toward = (type: 'tap' | 'turn' | 'hop' | 'steer') =>
  chart.raise(({ event, context }) => ({ type, side: 'side' in event ? event.side : context.facing }));

const intend = (type: 'wake' | 'grab' | 'shake' | 'recall') => chart.raise({ type });

const letGo = chart.raise(({ event, context }) => ({
  type: 'launch',
  launch: ('launch' in event && !context.reducedMotion && event.launch) || 'drop',
}));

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
          { guard: 'turnsToPointer', actions: toward('turn') },
        ],
        'key.enter': [
          { guard: 'asleep', actions: intend('wake') },
          { guard: 'away', actions: intend('recall') },
          { guard: 'standing', actions: toward('tap') },
        ],
        'key.arrow': [
          { guard: 'asleep', actions: intend('wake') },
          { guard: and(['steerable', 'dizzies']), actions: intend('shake') },
          { guard: and(['steerable', 'throws']), actions: letGo },
          { guard: and(['steerable', 'midHop']), actions: toward('steer') },
          { guard: 'steerable', actions: toward('hop') },
        ],
      },
    },
    pressed: {
      on: {
        'pointer.drag': [{ guard: 'movable', target: 'dragging', actions: intend('grab') }, { target: 'consumed' }],
        'pointer.up': [
          { guard: 'away', target: 'idle', actions: intend('recall') },
          { target: 'idle', actions: toward('tap') },
        ],
        'pointer.cancel': 'idle',
      },
    },
    dragging: {
      on: {
        'pointer.shake': { actions: intend('shake') },
        'pointer.up': { target: 'idle', actions: letGo },
        'pointer.cancel': { target: 'idle', actions: letGo },
      },
    },
    consumed: { on: { 'pointer.up': 'idle', 'pointer.cancel': 'idle' } },
  },
});
