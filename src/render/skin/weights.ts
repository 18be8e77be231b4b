import { clamp, lerp } from '../../engine/math';
import { memo } from '../../engine/memo';
import type { Weights } from '../../ports/character';
import type { Point } from '../../ports/geometry';

/**
 * Neighbours that differ by more than this lie across a gap, as between a raised hand and the head. Blending them would
 * pull a spike out of the one when the other moves.
 */
const GAP = 0.55;

/** Gives the weight at any point, from 0 to 1. */
export const weightReader = memo(({ x: left, y: top, rows }: Weights) => {
  const [width, height] = [(rows[0]?.length ?? 0) / 2, rows.length];
  const digits = rows.join('');
  const values = Float32Array.from(
    { length: width * height },
    (_, i) => Number.parseInt(digits.slice(2 * i, 2 * i + 2), 16) / 255,
  );
  return (point: Point): number => {
    const [x, y] = [clamp(point.x - left, 0, width - 1), clamp(point.y - top, 0, height - 1)];
    const at = Math.floor(y) * width + Math.floor(x);
    const nearest = values[Math.round(y) * width + Math.round(x)] as number;
    const valueAt = (node: number) => {
      const value = values[node] ?? 0;
      return Math.abs(value - nearest) > GAP ? nearest : value;
    };
    const upper = lerp(valueAt(at), valueAt(at + 1), x % 1);
    return lerp(upper, lerp(valueAt(at + width), valueAt(at + width + 1), x % 1), y % 1);
  };
});
