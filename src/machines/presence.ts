import { chart } from './setup';

export const presence = chart.createStateConfig({
  description: 'Whether the pet is wanted on its platform',
  initial: 'wanted',
  states: {
    wanted: { description: 'It stays, or comes back', on: { away: { guard: 'asksToLeave', target: 'dismissed' } } },
    dismissed: {
      id: 'dismissed',
      description: 'It goes away once it is grounded',
      on: { away: { guard: 'asksToReturn', target: 'wanted' }, recall: 'wanted' },
    },
  },
});
