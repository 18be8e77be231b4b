import { assign, setup } from 'xstate';
import { random } from '../engine/random';
import type { EyeName } from '../ports/face';

export interface Carousel {
  readonly sequence: readonly EyeName[];
  /** The least and the most milliseconds between eyes, or null to hold the first. */
  readonly interval: readonly [number, number] | null;
}

interface Context extends Carousel {
  readonly seed: number;
  readonly index: number;
  /** How many random intervals have been drawn, so that each is different. */
  readonly draws: number;
}

/** Steps through a pose's eyes in order, at random intervals. */
export const eyesMachine = setup({
  types: {} as { context: Context; events: { type: 'show' } & Carousel; input: { seed: number } | undefined },
  guards: { cycles: ({ context }) => !!context.interval && context.sequence.length > 1 },
  actions: {
    takeFirst: assign(({ event: { sequence, interval } }) => ({ sequence, interval, index: 0 })),
    takeNext: assign(({ context }) => ({ index: (context.index + 1) % context.sequence.length })),
    countDraw: assign(({ context }) => ({ draws: context.draws + 1 })),
  },
  delays: {
    interval: ({ context: { interval, seed, draws } }) => {
      const [least, most] = interval ?? [0, 0];
      return Math.round(least + (most - least) * random(seed, 'eyes', draws));
    },
  },
}).createMachine({
  id: 'eyes',
  description: "Steps through a pose's eyes",
  context: ({ input }) => ({ seed: input?.seed ?? 0, sequence: ['dot'], interval: null, index: 0, draws: 0 }),
  initial: 'holding',
  on: { show: { target: '.holding', actions: 'takeFirst' } },
  states: {
    holding: { description: 'Shows the first', always: { guard: 'cycles', target: 'cycling' } },
    cycling: {
      description: 'Takes the next after a random interval',
      entry: 'countDraw',
      after: { interval: { target: 'cycling', reenter: true, actions: 'takeNext' } },
    },
  },
});
