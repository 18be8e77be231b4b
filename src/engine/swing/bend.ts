import type { SwingMotion } from '../../ports/swing';

const SAMPLES = 128;
/** Radians. */
const FIRST_STEP = 0.2;
const WIDEST = 3.2;

export type Bend = Pick<SwingMotion, 'magnitude' | 'softness' | 'segments'>;

/** How much of the full swing has built up by `s` lengths from the root, given each segment's value. */
export function profile(values: readonly number[], softness: number, s: number): number {
  const n = values.length;
  let sum = 0;
  for (let k = 0; k < n; k++) {
    const t = n * s - k;
    if (t > 0) sum += (values[k] as number) * (t < 1 ? t ** (1 + 3 * softness) : 1);
  }
  return sum / n;
}

/** Gives the tip's sideways reach, in lengths, for the angle in radians by which it turns at +1. */
export function reachOf({ softness, segments }: Bend): (angle: number) => number {
  const full = Array(segments).fill(1);
  const shares = Array.from({ length: SAMPLES }, (_, i) => profile(full, softness, (i + 0.5) / SAMPLES));
  return (angle) => shares.reduce((sum, share) => sum + Math.sin(angle * share), 0) / SAMPLES;
}

/** The angle at which the tip reaches the magnitude, or else the one at which it reaches furthest. */
export function bendAngle(bend: Bend): number {
  const reach = reachOf(bend);
  let angle = 0;
  // Reach rises to one peak, so ever shorter steps uphill end at the magnitude or at the peak.
  for (let step = FIRST_STEP; step > 1e-9; step /= 2) {
    for (let next = angle + step; next < WIDEST; next += step) {
      const reached = reach(next);
      if (reached > bend.magnitude || reached > reach(next + 1e-6)) break;
      angle = next;
    }
  }
  return angle;
}
