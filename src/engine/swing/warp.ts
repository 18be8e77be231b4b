import type { Point } from '../../ports/geometry';
import type { Swing, SwingMotion } from '../../ports/swing';
import { lerp } from '../math';
import { memo } from '../memo';
import type { Axes } from './axes';
import { bendAngle, profile } from './bend';
import { keyed, type Values } from './parameters';

export type Warp = (point: Point) => Point;

export const AT_REST: Warp = (point) => point;

const angleOf = memo(bendAngle);

/** A motion across the axis bends; one along it stretches. */
export const bends = ({ kind }: Pick<SwingMotion, 'kind'>, { upright }: Pick<Axes, 'upright'>): boolean =>
  (kind === 'lateral') === upright;

// Both take and give points as x along the axis and y across it.

function stretch(
  { magnitude, softness, zoom }: SwingMotion,
  values: number[],
  { length, sign }: Axes,
  steps: number,
): Warp {
  return ({ x, y }) => {
    const s = x / length;
    const share = profile(values, softness, s);
    const rise = profile(values, softness, s + 1 / steps) - profile(values, softness, s - 1 / steps);
    const strain = (sign * magnitude * rise * steps) / 2;
    return {
      x: x + sign * magnitude * length * share,
      y: (y * (1 + zoom * Math.abs(share))) / Math.sqrt(Math.max(0.2, 1 + strain)),
    };
  };
}

function bend(motion: SwingMotion, values: number[], { length }: Axes, steps: number): Warp {
  const { softness, zoom, lift, parallel } = motion;
  const angle = angleOf(motion);
  // One step past the tip, where the line is straight, serves all points beyond it.
  const line = [{ x: 0, y: 0 }];
  for (let i = 0; i <= steps; i++) {
    const turn = angle * profile(values, softness, (i + 0.5) / steps);
    const { x, y } = line[i] as Point;
    line.push({ x: x + (Math.cos(turn) * length) / steps, y: y + (Math.sin(turn) * length) / steps });
  }
  return ({ x, y }) => {
    const s = x / length;
    if (s <= 0) return { x, y };
    const i = Math.min(steps, Math.floor(s * steps));
    const from = line[i] as Point;
    const to = line[i + 1] as Point;
    const share = profile(values, softness, s);
    const turn = angle * share * (1 - parallel);
    const side = y * (1 + zoom * Math.abs(share));
    return {
      x: lerp(from.x, to.x, s * steps - i) - side * Math.sin(turn) - lift * length * share * share,
      y: lerp(from.y, to.y, s * steps - i) + side * Math.cos(turn),
    };
  };
}

/** The swing's deformation for some values, or null at rest. The centreline and the strain are taken in `steps` pieces. */
export function warpOf(swing: Swing, axes: Axes, values: Values, steps = 256): Warp | null {
  const { root, along, across } = axes;
  const stages: Warp[] = [];
  for (const motion of swing.motions) {
    const keys = motion.parameters.map((name) => keyed(swing, values, name) * (motion.flip ? -1 : 1));
    if (!keys.some(Boolean)) continue;
    if (bends(motion, axes)) stages.push(bend(motion, keys, axes, steps));
    else stages.unshift(stretch(motion, keys, axes, steps));
  }
  if (!stages.length) return null;
  return (point) => {
    const dx = point.x - root.x;
    const dy = point.y - root.y;
    let at = { x: dx * along.x + dy * along.y, y: dx * across.x + dy * across.y };
    if (at.x <= 0) return point;
    for (const stage of stages) at = stage(at);
    return { x: root.x + at.x * along.x + at.y * across.x, y: root.y + at.x * along.y + at.y * across.y };
  };
}
