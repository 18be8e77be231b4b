import type { BodyClip, PoseProp } from '../../ports/pose';
import { memo } from '../memo';
import type { PoseTraits } from './row';

/** The breath and every effect repeat within this. */
export const SHORTEST_LOOP_MS = 4000;

/** The period in ms of each track in a pose's clip and props that moves: 0 for keys that play once. */
export const trackPeriods = memo(({ clip, props = [] }: PoseTraits): number[] =>
  [clip, ...props].flatMap((holder: BodyClip | PoseProp) =>
    Object.values(holder).flatMap((track) =>
      track?.through ? (track.period ?? 0) : typeof track?.[2] === 'number' ? track[2] : [],
    ),
  ),
);

/** The time in ms after which a held pose repeats exactly, apart from its blinks, talking and flourishes: 4, 8 or 16 s. */
export function posePeriod(traits: PoseTraits): number {
  let length = SHORTEST_LOOP_MS;
  while (length < 16_000 && trackPeriods(traits).some((period) => length % period)) length *= 2;
  return length;
}
