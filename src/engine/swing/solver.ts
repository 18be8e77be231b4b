import type { Pendulum } from '../../ports/swing';
import { RADIANS, TAU, wrap } from '../math';

interface Particle {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** A pendulum between two steps, in Live2D's units, hanging towards +y. */
export interface Chain {
  /** The root, then the end of each link. */
  readonly particles: Particle[];
  /** Radians from +y at the last step. */
  gravity: number;
}

const AIR_RESISTANCE = 5;

const shortest = (angle: number): number => wrap(angle + Math.PI, TAU) - Math.PI;

export function hang({ Vertices }: Pendulum): Chain {
  let y = 0;
  const particles = Vertices.map(({ Radius }, i) => {
    if (i) y += Radius;
    return { x: 0, y, vx: 0, vy: 0 };
  });
  return { particles, gravity: 0 };
}

/**
 * One step, as Cubism takes it; `read` gives an input from −1 to 1. Both rotations use the new x to find y.
 * That is no true rotation, but files are tuned against it. `damping` is how many times `Mobility` applies, and
 * `snap` the share of the position range within which x becomes 0.
 */
export function stepChain(
  chain: Chain,
  pendulum: Pendulum,
  read: (id: string, index: number) => number,
  seconds: number,
  damping: number,
  snap: number,
): void {
  const { Position, Angle } = pendulum.Normalization;
  const sum = { X: 0, Y: 0, Angle: 0 };
  pendulum.Input.forEach((input, i) => {
    const { Minimum, Default, Maximum } = input.Type === 'Angle' ? Angle : Position;
    const u = read(input.Source.Id, i);
    const value = Default + Math.abs(u) * ((u > 0 ? Maximum : Minimum) - Default);
    sum[input.Type] += (value * input.Weight) / (input.Reflect ? 100 : -100);
  });
  const gravity = sum.Angle * RADIANS;
  const gx = Math.sin(gravity);
  const gy = Math.cos(gravity);
  const turn = shortest(chain.gravity - gravity) / AIR_RESISTANCE;
  const sin = Math.sin(turn);
  const cos = Math.cos(turn);
  chain.gravity = gravity;

  let parent = chain.particles[0] as Particle;
  parent.x = sum.X * gy + sum.Y * gx;
  parent.y = sum.Y * gy - parent.x * gx;
  pendulum.Vertices.forEach(({ Mobility, Delay, Acceleration, Radius }, i) => {
    if (!i) return;
    const particle = chain.particles[i] as Particle;
    const { x, y, vx, vy } = particle;
    const delay = Delay * seconds * 30;
    const turned = (x - parent.x) * cos - (y - parent.y) * sin;
    const ex = turned + (vx + gx * Acceleration * delay) * delay;
    const ey = turned * sin + (y - parent.y) * cos + (vy + gy * Acceleration * delay) * delay;
    const scale = Radius / (Math.sqrt(ex * ex + ey * ey) || 1);
    particle.x = parent.x + ex * scale;
    particle.y = parent.y + ey * scale;
    if (Math.abs(particle.x) < snap * Position.Maximum) particle.x = 0;
    const keep = delay && Mobility ** damping / delay;
    particle.vx = (particle.x - x) * keep;
    particle.vy = (particle.y - y) * keep;
    parent = particle;
  });
}

function heading({ particles }: Chain, index: number): number {
  const from = particles[index - 1];
  const to = particles[index] as Particle;
  return from ? Math.atan2(to.x - from.x, to.y - from.y) : 0;
}

/** A link's angle to the one above it, scaled. Cubism gives 0 for outputs of type X and Y. */
export const outputOf = (
  chain: Chain,
  { Type, VertexIndex, Scale, Reflect: reflects }: Pendulum['Output'][number],
): number =>
  Type === 'Angle'
    ? shortest(heading(chain, VertexIndex - 1) - heading(chain, VertexIndex)) * (reflects ? -Scale : Scale)
    : 0;
