import { clamp } from '../../engine/math';
import { flattenPath } from '../../engine/path';
import type { Point } from '../../ports/geometry';
import { cover, transform } from '../scan';
import type { Shape } from '../shapes';
import { type Brush, drawRows, FURTHEST, type Grid, neighbours, put, type Rows } from './grid';

/** How far inside its path an outlined fill ends, in cells: the outline takes the rest. */
const INSET = 0.45;
/** Below this many cells, a shape keeps its size as it moves; above it, its edges keep their places. */
const SMALL = 12;
/** A line this wide, in its path's units, is two cells thick. */
const BOLD = 4.5;

const channels = (hex: string) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** One solid colour for a translucent one over another. */
function mix(under: string, over: string, opacity: number): string {
  if (!/^(#\w{6}){2}$/.test(under + over)) return `color-mix(in srgb,${under},${over} ${Math.round(opacity * 100)}%)`;
  const top = channels(over);
  const mixed = channels(under).map((value, i) => Math.round(value + ((top[i] as number) - value) * opacity));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/**
 * Stretches lines so that their box lies on whole cells, as a font is hinted. Round things then come out symmetrical,
 * and a shape keeps its cells until it has moved by a whole one.
 */
function hint(lines: Point[][], inset: number) {
  const along = (axis: 'x' | 'y') => {
    const values = lines.flat().map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const size = high - low;
    const span = size < SMALL ? Math.round(size - 1.4 * inset) : Math.round(high - inset) - Math.round(low + inset);
    const cells = clamp(span, 1, 2 * FURTHEST);
    const scale = cells / (size || 1);
    return [Math.round((low + high - cells) / 2), cells, scale, -low * scale] as const;
  };
  const [x, width, scaleX, shiftX] = along('x');
  const [y, height, scaleY, shiftY] = along('y');
  return [transform(lines, [scaleX, 0, 0, scaleY, shiftX, shiftY]), width, height, { x, y }] as const;
}

/** The cells that a fill covers enough, without the single cells that stick out of a curve or bite into it. */
function fillRows(lines: Point[][], width: number, height: number, least: number): Rows {
  const shares = cover(lines, width, height);
  const rough = drawRows(width, height, (x, y) => ((shares[y * width + x] as number) > least ? '#' : '.'));
  if (Math.min(width, height) < 3) return rough;
  return drawRows(width, height, (x, y) => {
    const around = neighbours(rough, x, y);
    return around > 2 || (around > 1 && rough[y]?.[x] === '#') ? '#' : '.';
  });
}

/** A line one cell thick, without the doubled cells at its corners. */
function lineRows(lines: Point[][], width: number, height: number): Rows {
  const marked = new Set<number>();
  for (const line of lines) {
    const cells: Point[] = [];
    for (const point of line) {
      const x = Math.floor(0.4 + (point.x * (width - 0.8)) / width);
      const y = Math.floor(0.4 + (point.y * (height - 0.8)) / height);
      const before = cells.at(-2);
      if (before && Math.abs(before.x - x) < 2 && Math.abs(before.y - y) < 2) cells.pop();
      cells.push({ x, y });
    }
    for (const { x, y } of cells) marked.add(y * width + x);
  }
  return drawRows(width, height, (x, y) => (marked.has(y * width + x) ? '#' : '.'));
}

/** Joints move in steps, so the same few drawings come round again and again. Emptied at this size. */
const MOST_DRAWINGS = 2000;
const drawings = new Map<string, readonly [Rows, Point]>();

function drawingOf({ path, matrix, fill, stroke }: Shape) {
  const key = [!fill, !stroke, matrix, path].join();
  let drawing = drawings.get(key);
  if (!drawing) {
    const placed = transform(flattenPath(path, fill ? 8 : 48, fill ? 1 : 48), matrix);
    const [lines, width, height, at] = hint(placed, fill && stroke ? INSET : 0);
    drawing = [fill ? fillRows(lines, width, height, stroke ? 0.52 : 0.3) : lineRows(lines, width, height), at];
    if (drawings.size >= MOST_DRAWINGS) drawings.clear();
    drawings.set(key, drawing);
  }
  return drawing;
}

/** Draws any shape as flat colour inside an outline of one cell. Its matrix is in cells. */
export function trace(grid: Grid, shape: Shape): void {
  const { fill, stroke, strokeWidth, opacity, layer } = shape;
  const paint = fill ?? stroke;
  if (!paint) return;
  const isPatch = !(fill && stroke);
  const brush: Brush = (_, under) => {
    // Light, shade and markings stay inside the outline.
    if (isPatch && under?.edge && (opacity < 1 || under.edge === layer)) return undefined;
    if (opacity < 1 && under) return mix(under.color, paint.color, opacity);
    return isPatch && opacity < 0.6 ? undefined : paint.color;
  };
  const [rows, { x, y }] = drawingOf(shape);
  put(grid, rows, { x, y }, brush, isPatch ? undefined : stroke?.color, layer);
  if (fill || strokeWidth < BOLD) return;
  put(grid, rows, { x: x - 1, y }, brush);
  put(grid, rows, { x, y: y + 1 }, brush);
}
