import { flattenPath } from '../engine/path';
import type { FillRule, Ink } from '../ports/character';
import type { Point } from '../ports/geometry';
import type { Matrix } from './matrix';

/** The cells of a square grid whose middles are inside some polygons, each as `row * side + column`. */
function cellsInside(polygons: readonly Point[][], side: number, rule?: FillRule): number[] {
  const rows = new Map<number, { x: number; turn: number }[]>();
  const nearest = (value: number) => Math.min(side, Math.max(0, Math.round(value)));
  for (const polygon of polygons) {
    polygon.forEach((to, i) => {
      const from = polygon.at(i - 1) as Point;
      for (let row = nearest(Math.min(from.y, to.y)); row < nearest(Math.max(from.y, to.y)); row++) {
        const x = nearest(from.x + ((row + 0.5 - from.y) / (to.y - from.y)) * (to.x - from.x));
        if (!rows.has(row)) rows.set(row, []);
        rows.get(row)?.push({ x, turn: to.y > from.y ? 1 : -1 });
      }
    });
  }
  const cells: number[] = [];
  for (const [row, crossings] of rows) {
    let [winding, start] = [0, 0];
    for (const { x, turn } of crossings.sort((a, b) => a.x - b.x)) {
      if (rule === 'evenodd' ? winding % 2 : winding) for (let at = start; at < x; at++) cells.push(row * side + at);
      winding += turn;
      start = x;
    }
  }
  return cells;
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
  [a, b, c, d, e, f]: Matrix,
  side: number,
): { fill: number[]; stroke: number[] } {
  const linesOf = (data: string) =>
    flattenPath(data, 6).map((line) => line.map(({ x, y }) => ({ x: a * x + c * y + e, y: b * x + d * y + f })));
  const regions = clips.map((clip) => new Set(cellsInside(linesOf(clip.path), side, clip.fillRule)));
  const clipped = (cells: number[]) => regions.reduce((left, region) => left.filter((cell) => region.has(cell)), cells);
  const lines = linesOf(path);
  const width = Math.max(1, strokeWidth * Math.sqrt(Math.abs(a * d - b * c)));
  return {
    fill: clipped(cellsInside(lines, side, fillRule)),
    stroke: strokeWidth ? clipped(cellsInside(strokeOf(lines, width), side)) : [],
  };
}
