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

/** All that decides where a resting pet goes, in stage pixels. */
export interface Scene {
  readonly size: number;
  /** The least and the most x at which it can stand. */
  readonly range: Span;
  /** Where it would stand on an empty page. */
  readonly home: number;
  /** Where it stands or is going, unless it has no room. */
  readonly spot: number;
  readonly hadRoom: boolean;
  /** What it must not stand over, and those of them that the user did not put it on. */
  readonly blocked: readonly Span[];
  readonly unwelcome: readonly Span[];
  /** Text by the platform has just moved, so more of it is likely to come. */
  readonly textFlows: boolean;
  /** It has already made way for text during this answer. */
  readonly hasDodged: boolean;
}

/**
 * Where the pet should stand, or nothing if it should sink behind its platform. While text flows it makes way once and
 * after that sinks, so that it never paces about.
 */
export function chooseSpot(scene: Scene): number | undefined {
  const { size, range, home, spot, hadRoom, blocked, unwelcome, textFlows, hasDodged } = scene;
  const isFree = (x: number) => !unwelcome.some((span) => covers(x, size, span));
  if (textFlows && !hadRoom) return undefined;
  if (hasDodged && hadRoom && isFree(spot)) return spot;
  if (hasDodged && textFlows) return undefined;
  return isFree(home) ? home : nearestFree(spot, size, range, blocked);
}
