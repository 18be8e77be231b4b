import { clamp, lerp } from '../../engine/math';
import { memo } from '../../engine/memo';
import type { Weights } from '../../ports/character';
import type { Point } from '../../ports/geometry';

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
    const upper = lerp(values[at] ?? 0, values[at + 1] ?? 0, x % 1);
    return lerp(upper, lerp(values[at + width] ?? 0, values[at + width + 1] ?? 0, x % 1), y % 1);
  };
});
