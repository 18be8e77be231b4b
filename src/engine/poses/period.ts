import { memo } from '../memo';
import { curvesOf } from './curves';
import type { PoseTraits } from './row';

export const SHORTEST_LOOP_MS = 4000;

export const trackPeriods = memo((traits: PoseTraits): number[] =>
  curvesOf(traits, traits.duration).flatMap(({ keys, period = 0 }) => (keys.length > 1 ? period : [])),
);

export function posePeriod(traits: PoseTraits): number {
  for (let length = SHORTEST_LOOP_MS; length <= 32_000; length += SHORTEST_LOOP_MS) {
    if (!trackPeriods(traits).some((period) => length % period)) return length;
  }
  return Infinity;
}
