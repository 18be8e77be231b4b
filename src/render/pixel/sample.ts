import { memo } from '../../engine/memo';
import type { Character, PartImage } from '../../ports/character';
import type { Point } from '../../ports/geometry';
import { apply, invert, type Matrix, multiply, place } from '../matrix';
import { scanShape } from '../scan';
import type { Shape } from '../shapes';
import { eachBentRun } from '../skin/warp';
import { type Grid, put } from './grid';

/** Samples along each side of a cell. */
const FINE = 3;
/** The cells that are sampled: this many before the pet's box, and this many in all. A spin stays within them. */
const MARGIN = 30;
const CELLS = 110;
const SIDE = CELLS * FINE;
const TO_SAMPLES = place(MARGIN * FINE, MARGIN * FINE, FINE);
/** How much more a dark sample counts. Outlines and pupils are thinner than a cell, and would be outvoted. */
const DARK_WEIGHT = 2.2;
const MOST_KEPT = 64;

/** Tracing gives each shape an outline and whole cells, which suits a few bold shapes but not an artist's drawing. */
export const isSampled = memo(
  ({ face, parts, skin }: Character): boolean =>
    !!face.own || !!skin || parts.some((part) => part.image || part.clips || part.fillGradient || part.fillRule),
);

const isHex = (color: string) => /^#(\w{6}|\w{8})$/.test(color);
const channel = (hex: string, i: number) => Number.parseInt(hex.slice(1 + 2 * i, 3 + 2 * i) || 'ff', 16);

function over(under: string | undefined, color: string, opacity: number): string | undefined {
  const alpha = opacity * (isHex(color) ? channel(color, 3) / 255 : 1);
  const solid = isHex(color) ? color.slice(0, 7) : color;
  if (alpha === 1 || !under || !isHex(under) || !isHex(color)) return alpha < 0.5 ? under : solid;
  const mixed = [0, 1, 2].map((i) => Math.round(channel(under, i) * (1 - alpha) + channel(color, i) * alpha));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Gives the colour of a picture's mosaic at each sample. */
function mosaicReader({ x, y, width, height, mosaic = [] }: PartImage, matrix: Matrix, mesh: Shape['mesh']) {
  const colorAt = (point: Point) => {
    const line = mosaic[Math.floor(((point.y - y) / height) * mosaic.length)] ?? '';
    const at = 6 * Math.floor(((point.x - x) / width) * (line.length / 6));
    return at >= 0 && /\w/.test(line[at] ?? '') ? `#${line.slice(at, at + 6)}` : undefined;
  };
  const back = invert(matrix);
  if (!mesh)
    return (sample: number) => colorAt(apply(back, { x: (sample % SIDE) + 0.5, y: Math.floor(sample / SIDE) + 0.5 }));
  const bent = new Map<number, string | undefined>();
  eachBentRun(mesh, matrix, { width: SIDE, height: SIDE }, (first, count, across, down, dx, dy) => {
    for (let i = 0; i < count; i++)
      bent.set(first + i, colorAt({ x: across + i * dx, y: down + i * dy }) ?? bent.get(first + i));
  });
  return (sample: number) => bent.get(sample);
}

function cellsOf(shapes: readonly Shape[]): Map<number, string> {
  const lid = shapes.find(({ key }) => key.endsWith(':lid'))?.stroke?.color;
  const samples: (string | undefined)[] = new Array(SIDE * SIDE);
  const touched = new Set<number>();
  const mixes = new Map<string, string | undefined>();
  const paint = (sample: number, color: string | undefined, opacity: number) => {
    if (!color) return;
    const mix = samples[sample] + color + opacity;
    if (!mixes.has(mix)) mixes.set(mix, over(samples[sample], color, opacity));
    samples[sample] = mixes.get(mix);
    touched.add(Math.floor(sample / SIDE / FINE) * CELLS + Math.floor((sample % SIDE) / FINE));
  };
  for (const shape of shapes.filter(({ opacity }) => opacity)) {
    const { fill, stroke, image, opacity } = shape;
    const matrix = multiply(TO_SAMPLES, shape.matrix);
    // The line of a shut eye must show, so it is made wide enough to win its cells.
    const strokeWidth = shape.key.endsWith(':lid') ? FINE / Math.hypot(matrix[0], matrix[1]) : shape.strokeWidth;
    const covered = scanShape({ ...shape, strokeWidth: stroke ? strokeWidth : 0 }, matrix, SIDE);
    const colorAt = image?.mosaic ? mosaicReader(image, matrix, shape.mesh) : () => fill?.color;
    for (const sample of covered.fill) paint(sample, colorAt(sample), opacity);
    for (const sample of covered.stroke) paint(sample, stroke?.color, opacity);
  }

  const cells = new Map<number, string>();
  for (const cell of touched) {
    const corner = FINE * (Math.floor(cell / CELLS) * SIDE + (cell % CELLS));
    const colors = Array.from(
      { length: FINE * FINE },
      (_, i) => samples[corner + Math.floor(i / FINE) * SIDE + (i % FINE)],
    ).filter((color) => color !== undefined);
    const votes = (color: string) =>
      colors.filter((other) => other === color).length *
      (color === lid || (isHex(color) && channel(color, 1) < 90) ? DARK_WEIGHT : 1);
    if (colors.length >= 4)
      cells.set(
        cell,
        colors.reduce((best, color) => (votes(color) > votes(best) ? color : best)),
      );
  }
  return cells;
}

/** Joints move in steps, so the same few drawings come round again and again. */
const keptFor = memo((_: Character) => new Map<string, Map<number, string>>());

/** Draws a character's parts by giving each cell the colour that covers most of it. Their matrices are in cells. */
export function sampleParts(grid: Grid, shapes: readonly Shape[], character: Character): void {
  const kept = keptFor(character);
  const key = shapes
    .map(({ key, path, matrix, fill, stroke, opacity }) => [
      key,
      path,
      matrix.map((value) => value.toFixed(2)),
      fill?.color,
      stroke?.color,
      opacity,
    ])
    .join();
  if (kept.size >= MOST_KEPT) kept.clear();
  const cells = kept.get(key) ?? cellsOf(shapes);
  kept.set(key, cells);
  for (const [cell, color] of cells) {
    put(grid, ['#'], { x: (cell % CELLS) - MARGIN, y: Math.floor(cell / CELLS) - MARGIN }, () => color);
  }
}
