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
  function valueAt(node: number, nearest: number): number {
    const value = values[node] as number;
    return Math.abs(value - nearest) > GAP ? nearest : value;
  }
  return (point: Point): number => {
    const x = clamp(point.x - left, 0, width - 1);
    const y = clamp(point.y - top, 0, height - 1);
    const column = Math.floor(x);
    const row = Math.floor(y);
    const at = row * width + column;
    // Reading past the end of an array would slow every call, so the last row and column are their own neighbours.
    const right = x > column ? 1 : 0;
    const below = y > row ? at + width : at;
    const nearest = values[Math.round(y) * width + Math.round(x)] as number;
    const upper = lerp(valueAt(at, nearest), valueAt(at + right, nearest), x - column);
    return lerp(upper, lerp(valueAt(below, nearest), valueAt(below + right, nearest), x - column), y - row);
  };
});
