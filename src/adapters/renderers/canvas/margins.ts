import type { Rect } from '../../../ports/geometry';
import type { Shape } from '../../../render/shapes';
import { type Context, drawShapes, outlineOf } from './draw';

/** How far the canvas reaches past the box on the left, top, right and bottom, in art units. */
export type Margins = readonly [number, number, number, number];

export const NO_MARGINS: Margins = [0, 0, 0, 0];
/** A page pays for a canvas by its area, and for each resize. So margins grow in steps, and shrink only between poses. */
const STEP = 6;
const WIDEST = 200;

/** The least margins that hold every shape. */
export function marginsOf(shapes: readonly Shape[]): Margins {
  const grown: [number, number, number, number] = [...NO_MARGINS];
  const reach = (side: 0 | 1 | 2 | 3, to: number) => {
    while (grown[side] < Math.min(to, WIDEST)) grown[side] += STEP;
  };
  for (const { path, matrix, strokeWidth, opacity } of shapes) {
    if (opacity <= 0) continue;
    const [a, b, c, d, e, f] = matrix;
    const [x, y, halfWidth, halfHeight] = outlineOf(path).box;
    const [across, down] = [halfWidth + strokeWidth / 2, halfHeight + strokeWidth / 2];
    const [middleX, middleY] = [a * x + c * y + e, b * x + d * y + f];
    const reachX = Math.abs(a * across) + Math.abs(c * down);
    const reachY = Math.abs(b * across) + Math.abs(d * down);
    reach(0, reachX - middleX);
    reach(1, reachY - middleY);
    reach(2, middleX + reachX - 100);
    reach(3, middleY + reachY - 100);
  }
  return grown;
}

export const widest = (a: Margins, b: Margins) =>
  a.map((margin, side) => Math.max(margin, b[side] as number)) as unknown as Margins;

/** The box and its margins, in device pixels from the box's corner. A sunk pet is cut off at its feet. */
export function areaOf(margins: Margins, box: number, sunk: boolean): Rect {
  const [left, top, right, bottom] = margins.map((margin) => Math.ceil((margin * box) / 100)) as unknown as Margins;
  const side = Math.ceil(box);
  return { x: -left, y: -top, width: left + side + right, height: top + side + (sunk ? 0 : bottom) };
}

export function drawInArea(context: Context, area: Rect, box: number, shapes: readonly Shape[], sunk: boolean): void {
  context.setTransform(box / 100, 0, 0, box / 100, -area.x, -area.y);
  drawShapes(context, shapes, sunk);
}
