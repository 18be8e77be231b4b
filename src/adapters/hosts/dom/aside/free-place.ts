/** A stretch of the platform, from its left end to its right. */
export type Span = readonly [left: number, right: number];

/** Pixels left between the pet and what it has stepped away from. */
const GAP = 4;

/** Whether a pet of this size that stands at `x` is over a span. Touching it is not. */
export const covers = (x: number, size: number, [left, right]: Span): boolean =>
  x + size / 2 > left + 1 && x - size / 2 < right - 1;

/** The place within `range` that is nearest to `x` and covers nothing, if there is one. */
export function nearestFree(
  x: number,
  size: number,
  [least, most]: Span,
  blocked: readonly Span[],
): number | undefined {
  const beside = blocked.flatMap(([left, right]) => [left - size / 2 - GAP, right + size / 2 + GAP]);
  return [x, ...beside]
    .map((place) => Math.max(least, Math.min(most, place)))
    .filter((place) => !blocked.some((span) => covers(place, size, span)))
    .sort((a, b) => Math.abs(a - x) - Math.abs(b - x))[0];
}
