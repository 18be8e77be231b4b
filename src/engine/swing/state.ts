import type { Character } from '../../ports/character';
import type { Point } from '../../ports/geometry';
import { STEP_MS } from '../flight';
import { clamp, lerp } from '../math';
import { type Drive, type Feel, feelOf, mountOf } from './drive';
import { memo } from './memo';
import { keyed, rangeOf } from './parameters';
import { pendulumOf } from './pendulum';
import { type Chain, hang, outputOf, type Pace, stepChain } from './solver';

export type { Drive };

/** The pendulums of one pet. The arrays have one item for each pendulum. */
export interface Swings {
  /** The time of the last step, on the 8 ms grid. */
  time: number;
  /** Where the pet was when the drive was last sampled. */
  position: Point | null;
  /** The last two samples of the drive. */
  from: Feel[];
  to: Feel[];
  readonly chains: Chain[];
  readonly values: Record<string, number>;
  livelyUntil: number;
}

/** The drive is sampled this often, and followed one sample behind. */
const SAMPLE_MS = 32;
/** Mobility is given for a 60th of a second. Cubism's snap to 0 would swallow a breath at steps this short. */
const PACE: Pace = { seconds: 0.008, damping: 0.48, snap: 0 };
/** How far full speed drags a pendulum in one step, in Live2D's units. */
const DRAG = 0.45;
/** How long the swing after travel stays quick. A jolt from a clip is drawn at the clip's own rate. */
const LIVELY_MS = 1200;

const rigOf = /* @__PURE__ */ memo((character: Character) =>
  (character.swings ?? []).flatMap((swing) =>
    swing.physics_enabled
      ? swing.motions.map((motion) => ({
          swing,
          lateral: motion.kind === 'lateral',
          pendulum: pendulumOf(swing, motion),
          mount: mountOf(character, swing),
        }))
      : [],
  ),
);

/** All pendulums at rest. */
export function startSwings(character: Character, time: number): Swings {
  const values: Record<string, number> = {};
  for (const swing of character.swings ?? [])
    for (const { parameters } of swing.motions)
      for (const name of parameters) values[name] = rangeOf(swing, name).default;
  return { time: time - (time % STEP_MS), position: null, from: [], to: [], chains: [], values, livelyUntil: 0 };
}

function sample(swings: Swings, character: Character, drive: Drive): void {
  const carriage = drive(swings.time);
  const { x, y } = carriage.position;
  const before = swings.position ?? carriage.position;
  const velocity = { x: ((x - before.x) * 1000) / SAMPLE_MS, y: ((y - before.y) * 1000) / SAMPLE_MS };
  swings.from = swings.to;
  swings.to = rigOf(character).map(({ mount }) => feelOf(mount, carriage, velocity));
  swings.position = { x, y };
  if (velocity.x || velocity.y) swings.livelyUntil = swings.time + LIVELY_MS;
}

function step(swings: Swings, character: Character): void {
  const { values, chains, time } = swings;
  const progress = ((time % SAMPLE_MS) + STEP_MS) / SAMPLE_MS;
  rigOf(character).forEach(({ swing, lateral, pendulum, mount }, i) => {
    const to = swings.to[i] as Feel;
    const from = swings.from[i] ?? to;
    const felt = (axis: 0 | 1 | 2 | 3 | 4): number => lerp(from[axis], to[axis], progress);
    const y = felt(1);
    const x = felt(0) + y * mount.lean;
    const turn = felt(2);
    const read = (id: string): number => {
      if (id === 'ParamAngleX' || id === 'ParamBodyAngleX') return x;
      if (id === 'ParamAngleY' || id === 'ParamBodyAngleY') return y;
      return id === 'ParamAngleZ' || id === 'ParamBodyAngleZ' ? turn : keyed(swing, values, id);
    };

    let chain = chains[i] ?? hang(pendulum);
    // Travel has no bounds, so the chain is left behind in place of the root moving on.
    const drag = DRAG * (lateral ? felt(3) + felt(4) * mount.lean : felt(4));
    for (const particle of chain.particles) particle.x += drag;
    stepChain(chain, pendulum, read, PACE);
    // The first step only finds the root, so that a pose that is already held gives no jolt.
    if (!chains[i]) chain = chains[i] = hang(pendulum, chain.particles[0]?.x, chain.particles[0]?.y);

    for (const output of pendulum.Output) {
      const { Id } = output.Destination;
      const { min, max, default: rest } = rangeOf(swing, Id);
      values[Id] = lerp(rest, clamp(rest + outputOf(chain, output), min, max), output.Weight / 100);
    }
  });
}

/** Runs every step of the grid up to `time`. Changes `swings` and returns it. */
export function advanceSwings(swings: Swings, character: Character, drive: Drive, time: number): Swings {
  while (rigOf(character).length && swings.time + STEP_MS <= time) {
    swings.time += STEP_MS;
    if (swings.time % SAMPLE_MS === 0) sample(swings, character, drive);
    if (swings.position) step(swings, character);
  }
  return swings;
}

/** By parameter name. They are rounded, so a pendulum that has died away is exactly at rest. */
export function swingValues({ values }: Swings): Record<string, number> {
  const rounded = { ...values };
  for (const name in rounded) rounded[name] = Math.round((rounded[name] as number) * 1000) / 1000 || 0;
  return rounded;
}

/** Whether travel, or the jolt that ended it, makes the pendulums need every display frame. */
export const swingsAreLively = ({ time, livelyUntil }: Swings): boolean => time < livelyUntil;
