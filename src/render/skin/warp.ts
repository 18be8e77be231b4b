import type { Point, Rect } from '../../ports/geometry';
import { apply, invert, type Matrix, multiply, place } from '../matrix';
import type { Triangle } from '../paint';

/** Rows of red, green, blue and alpha bytes. The colours are not premultiplied. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A pixel is tested a hair off its middle, so that it never lies exactly on the side that two triangles share. */
const [MIDDLE_X, MIDDLE_Y] = [0.500137, 0.500291];

/** Visits each pixel that a mesh covers, with the point of the unbent picture that shows there. */
export function eachBentPixel(
  mesh: readonly Triangle[],
  toPixels: Matrix,
  { width, height }: Pick<Bitmap, 'width' | 'height'>,
  visit: (pixel: number, x: number, y: number) => void,
): void {
  for (const { corners, matrix } of mesh) {
    const forward = multiply(toPixels, matrix);
    const [a, b, c, d, e, f] = invert(forward);
    const [p, q, r] = corners.map((corner) => apply(forward, corner)) as [Point, Point, Point];
    const [right, bottom] = [Math.min(width, Math.max(p.x, q.x, r.x)), Math.min(height, Math.max(p.y, q.y, r.y))];
    const left = Math.max(0, Math.floor(Math.min(p.x, q.x, r.x)));
    for (let row = Math.max(0, Math.floor(Math.min(p.y, q.y, r.y))); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const x = column + MIDDLE_X;
        const y = row + MIDDLE_Y;
        const side = isLeftOf(p, q, x, y);
        if (side !== isLeftOf(q, r, x, y) || side !== isLeftOf(r, p, x, y)) continue;
        visit(row * width + column, a * x + c * y + e, b * x + d * y + f);
      }
    }
  }
}

const isLeftOf = (from: Point, to: Point, x: number, y: number) =>
  (to.x - from.x) * (y - from.y) < (to.y - from.y) * (x - from.x);

/** A bent picture reaches no further than this from its own box, in art units. */
const FURTHEST = 80;

/** The box that holds a picture once it is bent. */
function bentBox(box: Rect, mesh: readonly Triangle[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { corners, matrix } of mesh) {
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    // A large triangle may reach far beyond a small picture, so only their overlap counts.
    for (const x of [Math.max(box.x, Math.min(...xs)), Math.min(box.x + box.width, Math.max(...xs))]) {
      for (const y of [Math.max(box.y, Math.min(...ys)), Math.min(box.y + box.height, Math.max(...ys))]) {
        const to = apply(matrix, { x, y });
        [left, top, right, bottom] = [
          Math.min(left, to.x),
          Math.min(top, to.y),
          Math.max(right, to.x),
          Math.max(bottom, to.y),
        ];
      }
    }
  }
  const [x, y] = [Math.max(left, box.x - FURTHEST), Math.max(top, box.y - FURTHEST)];
  const width = Math.min(right, box.x + box.width + FURTHEST) - x;
  const height = Math.min(bottom, box.y + box.height + FURTHEST) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : box;
}

/** Bends a picture that lies in `box`, at its own sharpness. The result is a plain picture, and the box that it lies in. */
export function warpBitmap(source: Bitmap, box: Rect, mesh: readonly Triangle[]) {
  const [scaleX, scaleY] = [source.width / box.width, source.height / box.height];
  const area = bentBox(box, mesh);
  const [width, height] = [Math.ceil(area.width * scaleX), Math.ceil(area.height * scaleY)];
  const data = new Uint8ClampedArray(width * height * 4);
  const from = source.data;
  const toPixels = place(-area.x * scaleX, -area.y * scaleY, scaleX, scaleY);
  eachBentPixel(mesh, toPixels, { width, height }, (pixel, x, y) => {
    const u = (x - box.x) * scaleX - 0.5;
    const v = (y - box.y) * scaleY - 0.5;
    let red = 0;
    let green = 0;
    let blue = 0;
    let alpha = 0;
    for (let corner = 0; corner < 4; corner++) {
      const column = Math.floor(u) + (corner & 1);
      const row = Math.floor(v) + (corner >> 1);
      if (column < 0 || row < 0 || column >= source.width || row >= source.height) continue;
      const at = 4 * (row * source.width + column);
      const share = (1 - Math.abs(u - column)) * (1 - Math.abs(v - row)) * (from[at + 3] as number);
      red += share * (from[at] as number);
      green += share * (from[at + 1] as number);
      blue += share * (from[at + 2] as number);
      alpha += share;
    }
    if (!alpha) return;
    // Where a limb has moved over the body, it is laid over what is there already.
    const to = 4 * pixel;
    const under = (data[to + 3] as number) * (1 - alpha / 255);
    data[to] = (red + under * (data[to] as number)) / (alpha + under);
    data[to + 1] = (green + under * (data[to + 1] as number)) / (alpha + under);
    data[to + 2] = (blue + under * (data[to + 2] as number)) / (alpha + under);
    data[to + 3] = alpha + under;
  });
  return { bitmap: { width, height, data }, box: { ...area, width: width / scaleX, height: height / scaleY } };
}
