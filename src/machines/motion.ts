import { chart } from './setup';

export const motion = chart.createStateConfig({
  initial: 'idle',
  on: { 'motion.off': '.off', 'motion.idle': '.idle', 'motion.autodance': '.autodance' },
  states: { off: {}, idle: {}, autodance: { id: 'autodance' } },
});
