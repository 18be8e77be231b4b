import type { Character } from '../../ports/character';
import type { Point } from '../../ports/geometry';
import { STEP_MS } from '../flight';
import { clamp, lerp, wrap } from '../math';
import { memo } from '../memo';
import { type Drive, type Feel, feelOf } from './drive';
import { keyed, rangeOf, type Values } from './parameters';
import { pendulumOf } from './pendulum';
import { type Chain, hang, outputOf, stepChain } from './solver';

/** The pendulums of one pet. */
export interface Swings {
  /** The time of the last step, on the 8 ms grid. */
  time: number;
  /** Where the pet was when the drive was last sampled. */
  position?: Point;
  /** One for each pendulum. What it feels eases towards the last sample. */
  readonly states: { readonly chain: Chain; felt: Feel; target: Feel }[];
  readonly values: Record<string, number>;
}

const SAMPLE_MS = 32;
const EASING = 0.25;
/** Mobility is given for a 60th of a second, so it applies this many times in one step. */
const DAMPING = 0.48;
/** How far full speed drags a pendulum in one step, in Live2D's units. */
const DRAG = 0.5;

const pendulumsOf = memo(({ swings = [] }: Character) =>
  swings.flatMap((swing) =>
    swing.physics_enabled
      ? swing.motions.map((motion) => {
          const pendulum = pendulumOf(swing, motion);
          // Inputs that are not the head's or the body's are other pendulums' outputs.
          const axes = pendulum.Input.map(({ Source }) =>
            ['X', 'Y', 'Z'].indexOf(Source.Id.replace(/^Param(Body)?Angle/, '')),
          );
          return [swing, pendulum, axes, motion.kind === 'lateral' ? 3 : 4] as const;
        })
      : [],
  ),
);

/** The range of each parameter that a pendulum moves. */
const rangesOf = memo((character: Character) =>
  pendulumsOf(character).flatMap(([swing, { Output }]) =>
    Output.map(({ Destination: { Id } }) => [Id, rangeOf(swing, Id)] as const),
  ),
);

/** The parameters' values, given how far each is from its default. With no offsets they are at rest. */
export function swingValues(character: Character, offsets: Values = {}): Record<string, number> {
  const values: Record<string, number> = {};
  for (const [name, { min, max, default: rest }] of rangesOf(character)) {
    values[name] = Math.round(clamp(rest + (offsets[name] ?? 0), min, max) * 1000) / 1000 || 0;
  }
  return values;
}

/** How far each parameter is from its default. */
export const offsetsOf = ({ values }: Swings, character: Character): Values =>
  Object.fromEntries(rangesOf(character).map(([name, range]) => [name, (values[name] as number) - range.default]));

/** All pendulums at rest. */
export function startSwings(character: Character, time: number): Swings {
  const rest: Feel = [0, 0, 0, 0, 0];
  const states = pendulumsOf(character).map(([, pendulum]) => ({ chain: hang(pendulum), felt: rest, target: rest }));
  return { time: time - wrap(time, STEP_MS), states, values: swingValues(character) };
}

/** Runs every step of the grid up to `time`. Changes `swings` and returns it. */
export function advanceSwings(swings: Swings, character: Character, drive: Drive, time: number): Swings {
  const { states, values } = swings;
  while (states.length && swings.time + STEP_MS <= time) {
    swings.time += STEP_MS;
    const carriage = swings.time % SAMPLE_MS ? null : drive(swings.time);
    pendulumsOf(character).forEach(([swing, pendulum, axes, speed], i) => {
      const state = states[i] as Swings['states'][number];
      if (carriage) state.target = feelOf(character, swing, carriage, swings.position ?? carriage.position);
      const felt = state.felt.map((value, axis) => lerp(value, state.target[axis] as number, EASING)) as Feel;
      state.felt = felt;

      // Travel has no bounds, so the chain is left behind in place of the root moving on.
      for (const particle of state.chain.particles) particle.x += DRAG * felt[speed];
      const read = (id: string, input: number) => felt[axes[input] as number] ?? keyed(swing, values, id);
      // Cubism's snap to 0 would swallow a breath at steps this short.
      stepChain(state.chain, pendulum, read, STEP_MS / 1000, DAMPING, 0);

      for (const output of pendulum.Output) {
        const { min, max, default: rest } = rangeOf(swing, output.Destination.Id);
        const value = lerp(rest, clamp(rest + outputOf(state.chain, output), min, max), output.Weight / 100);
        // Rounded, so that a pendulum that has died away is exactly at rest.
        values[output.Destination.Id] = Math.round(value * 1000) / 1000 || 0;
      }
    });
    if (carriage) swings.position = carriage.position;
  }
  return swings;
}

/** A copy that can be advanced while the pendulums themselves stay where they are. */
export const copySwings = (swings: Swings): Swings => ({
  ...swings,
  values: { ...swings.values },
  states: swings.states.map(({ chain, ...feelings }) => ({
    ...feelings,
    chain: { ...chain, particles: chain.particles.map((particle) => ({ ...particle })) },
  })),
});
