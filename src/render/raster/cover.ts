import type { Point } from '../../ports/geometry';
import type { Matrix } from '../matrix';

const LINES_PER_ROW = 4;

export const transform = (lines: readonly Point[][], [a, b, c, d, e, f]: Matrix): Point[][] =>
  lines.map((line) => line.map(({ x, y }) => ({ x: a * x + c * y + e, y: b * x + d * y + f })));

/** The share of each pixel that polygons cover by the non-zero rule, row by row. */
export function cover(polygons: readonly Point[][], width: number, height: number): Float32Array {
  const crossings: [x: number, direction: number][][] = [];
  for (const polygon of polygons) {
    polygon.forEach((to, i) => {
      const from = polygon.at(i - 1) as Point;
      const first = Math.max(0, Math.round(Math.min(from.y, to.y) * LINES_PER_ROW));
      const end = Math.round(Math.min(height, Math.max(from.y, to.y)) * LINES_PER_ROW);
      for (let line = first; line < end; line++) {
        const along = ((line + 0.5) / LINES_PER_ROW - from.y) / (to.y - from.y);
        crossings[line] ??= [];
        crossings[line]?.push([from.x + along * (to.x - from.x), Math.sign(to.y - from.y)]);
      }
    });
  }

  const shares = new Float32Array(width * height);
  crossings.forEach((edges, line) => {
    const row = Math.floor(line / LINES_PER_ROW) * width;
    let winding = 0;
    let left = 0;
    for (const [right, direction] of edges.sort(([a], [b]) => a - b)) {
      for (let x = Math.max(0, Math.floor(left)); winding && x < Math.min(width, right); x++) {
        (shares[row + x] as number) += (Math.min(x + 1, right) - Math.max(x, left)) / LINES_PER_ROW;
      }
      winding += direction;
      left = right;
    }
  });
  return shares;
}
