/** One pixel of a drawing, with the name of its colour. */
export interface Dot {
  readonly x: number;
  readonly y: number;
  readonly ink: string;
}

const QUARTERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/** A drawing at twice the size, with its steps cut to diagonals (the Scale2x rule). Later dots cover earlier ones. */
export function enlarge(dots: readonly Dot[]): Dot[] {
  const inks = new Map(dots.map(({ x, y, ink }) => [`${x},${y}`, ink]));
  const inkAt = (x: number, y: number) => inks.get(`${x},${y}`);
  const [xs, ys] = [dots.map(({ x }) => x), dots.map(({ y }) => y)];
  const [left, right, bottom] = [Math.min(...xs), Math.max(...xs), Math.max(...ys)];
  const large: Dot[] = [];
  for (let y = Math.min(...ys); y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      for (const [dx, dy] of QUARTERS) {
        const beside = inkAt(x + dx, y);
        const isCorner = beside === inkAt(x, y + dy) && beside !== inkAt(x - dx, y) && beside !== inkAt(x, y - dy);
        const ink = isCorner ? beside : inkAt(x, y);
        if (ink) large.push({ x: 2 * x + (dx + 1) / 2, y: 2 * y + (dy + 1) / 2, ink });
      }
    }
  }
  return large;
}
