import { clamp, lerp } from '../engine/math';
import { flattenPath } from '../engine/path';
import type { FillRule, Ink } from '../ports/character';
import type { Point } from '../ports/geometry';
import { apply, areaOf, type Matrix, place } from './matrix';

export const transform = (lines: readonly Point[][], matrix: Matrix): Point[][] =>
  lines.map((line) => line.map((point) => apply(matrix, point)));

/** Visits each stretch that lies inside some polygons, along the middle of each of the first `count` rows. */
function eachSpan(
  polygons: readonly Point[][],
  count: number,
  rule: FillRule | undefined,
  visit: (row: number, left: number, right: number) => void,
): void {
  const rows: { x: number; turn: number }[][] = [];
  const nearest = (y: number) => clamp(Math.round(y), 0, count);
  for (const polygon of polygons) {
    polygon.forEach((to, i) => {
      const from = polygon.at(i - 1) as Point;
      for (let row = nearest(Math.min(from.y, to.y)); row < nearest(Math.max(from.y, to.y)); row++) {
        rows[row] ??= [];
        rows[row]?.push({
          x: lerp(from.x, to.x, (row + 0.5 - from.y) / (to.y - from.y)),
          turn: Math.sign(to.y - from.y),
        });
      }
    });
  }
  rows.forEach((crossings, row) => {
    let [winding, left] = [0, 0];
    for (const { x, turn } of crossings.sort((a, b) => a.x - b.x)) {
      if (rule === 'evenodd' ? winding % 2 : winding) visit(row, left, x);
      winding += turn;
      left = x;
    }
  });
}

/** The cells of a square grid whose middles are inside some polygons, each as `row * side + column`. */
function cellsInside(polygons: readonly Point[][], side: number, rule?: FillRule): number[] {
  const cells: number[] = [];
  eachSpan(polygons, side, rule, (row, left, right) => {
    const end = Math.min(side, Math.round(right));
    for (let column = Math.max(0, Math.round(left)); column < end; column++) cells.push(row * side + column);
  });
  return cells;
}

const LINES_PER_ROW = 4;

/** The share of each pixel that polygons cover by the non-zero rule, row by row. */
export function cover(polygons: readonly Point[][], width: number, height: number): Float32Array {
  const shares = new Float32Array(width * height);
  eachSpan(
    transform(polygons, place(0, 0, 1, LINES_PER_ROW)),
    height * LINES_PER_ROW,
    'nonzero',
    (line, left, right) => {
      const start = Math.floor(line / LINES_PER_ROW) * width;
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
        (shares[start + x] as number) += (Math.min(x + 1, right) - Math.max(x, left)) / LINES_PER_ROW;
      }
    },
  );
  return shares;
}

/** A rectangle around each step of some lines. All wind the same way, so together they cover the stroke. */
const strokeOf = (lines: readonly Point[][], width: number): Point[][] =>
  lines.flatMap((line) =>
    line.slice(1).map((to, i) => {
      const from = line[i] as Point;
      const angle = Math.atan2(to.y - from.y, to.x - from.x);
      const [dx, dy] = [(Math.cos(angle) * width) / 2, (Math.sin(angle) * width) / 2];
      // Each reaches a little past its ends, which closes the gap at a bend.
      const corner = ({ x, y }: Point, along: number, across: number) => ({
        x: x + along * dx - across * dy,
        y: y + along * dy + across * dx,
      });
      return [corner(from, -0.7, 1), corner(to, 0.7, 1), corner(to, 0.7, -1), corner(from, -0.7, -1)];
    }),
  );

/**
 * The cells that a shape's fill and its stroke would paint on a square grid, within its clips.
 * `matrix` takes the path's units to cells. A stroke is at least one cell wide, and has none when its width is 0.
 */
export function scanShape(
  { path, fillRule, clips = [], strokeWidth = 0 }: Pick<Ink, 'path' | 'fillRule' | 'clips' | 'strokeWidth'>,
  matrix: Matrix,
  side: number,
): { fill: number[]; stroke: number[] } {
  const linesOf = (data: string) => transform(flattenPath(data, 6), matrix);
  const regions = clips.map((clip) => new Set(cellsInside(linesOf(clip.path), side, clip.fillRule)));
  const clipped = (cells: number[]) => regions.reduce((left, region) => left.filter((cell) => region.has(cell)), cells);
  const lines = linesOf(path);
  const width = Math.max(1, strokeWidth * Math.sqrt(Math.abs(areaOf(matrix))));
  return {
    fill: clipped(cellsInside(lines, side, fillRule)),
    stroke: strokeWidth ? clipped(cellsInside(strokeOf(lines, width), side)) : [],
  };
}
