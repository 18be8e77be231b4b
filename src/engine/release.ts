import type { Point } from '../ports/geometry';

export interface Sample extends Point {
  readonly time: number;
}

const WINDOW_MS = 100;
const STALE_MS = 80;
const SHORTEST_SPAN_MS = 16;
/** px/s */
const SLOWEST_THROW = 650;
const FASTEST_THROW = 2400;

/** Adds a sample and forgets those too old to matter. */
export const withSample = (samples: readonly Sample[], sample: Sample): Sample[] => [
  ...samples.filter(({ time }) => sample.time - time <= WINDOW_MS),
  sample,
];

/** The velocity of a release in px/s, or null when it is a drop. */
export function throwVelocity(samples: readonly Sample[], time: number): Point | null {
  const [first] = samples;
  const last = samples.at(-1);
  if (!first || !last || time - last.time > STALE_MS) return null;
  const span = Math.max(SHORTEST_SPAN_MS, last.time - first.time);
  const x = ((last.x - first.x) * 1000) / span;
  const y = ((last.y - first.y) * 1000) / span;
  const speed = Math.sqrt(x * x + y * y);
  const scale = Math.min(1, FASTEST_THROW / speed);
  return speed < SLOWEST_THROW ? null : { x: x * scale, y: y * scale };
}
