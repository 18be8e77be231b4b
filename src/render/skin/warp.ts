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

/**
 * Visits each run of pixels that a triangle covers in a row, with the point of the unbent picture that shows at the
 * first, and the step from that to the next.
 */
export function eachBentRun(
  mesh: readonly Triangle[],
  toPixels: Matrix,
  { width, height }: Pick<Bitmap, 'width' | 'height'>,
  visit: (first: number, count: number, x: number, y: number, dx: number, dy: number) => void,
): void {
  for (const { corners, matrix } of mesh) {
    const forward = multiply(toPixels, matrix);
    const [a, b, c, d, e, f] = invert(forward);
    const placed = corners.map((corner) => apply(forward, corner));
    const [top, middle, bottom] = placed.sort((p, q) => p.y - q.y) as [Point, Point, Point];
    const end = Math.min(height, bottom.y - MIDDLE_Y);
    for (let row = Math.max(0, Math.ceil(top.y - MIDDLE_Y)); row < end; row++) {
      const y = row + MIDDLE_Y;
      const long = crossing(top, bottom, y);
      const short = y < middle.y ? crossing(top, middle, y) : crossing(middle, bottom, y);
      const right = Math.min(width, Math.max(long, short) - MIDDLE_X);
      const column = Math.max(0, Math.ceil(Math.min(long, short) - MIDDLE_X));
      const x = column + MIDDLE_X;
      visit(row * width + column, Math.ceil(right - column), a * x + c * y + e, b * x + d * y + f, a, b);
    }
  }
}

/** Where a side crosses a row. */
const crossing = (from: Point, to: Point, y: number) => from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);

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

/** A bitmap's pixels, each as one number. */
export const wordsOf = ({ data }: Bitmap) => new Int32Array(data.buffer, data.byteOffset, data.length / 4);

/** Lays a picture that lies in `box` over `target`, bent by a mesh. `toPixels` leads from the box's units to the target. */
export function paintBent(
  target: Bitmap,
  toPixels: Matrix,
  source: Bitmap,
  box: Rect,
  mesh: readonly Triangle[],
  opacity = 1,
): void {
  const [scaleX, scaleY] = [source.width / box.width, source.height / box.height];
  const { width, height, data: from } = source;
  const { data } = target;
  const [fromWords, toWords] = [wordsOf(source), wordsOf(target)];
  eachBentRun(mesh, toPixels, target, (first, count, x, y, dx, dy) => {
    const [startU, startV] = [(x - box.x) * scaleX - 0.5, (y - box.y) * scaleY - 0.5];
    for (let step = 0; step < count; step++) {
      const pixel = first + step;
      const u = startU + step * dx * scaleX;
      const v = startV + step * dy * scaleY;
      if (u <= -1 || v <= -1 || u >= width || v >= height) continue;
      const column = Math.floor(u);
      const row = Math.floor(v);
      // Most of a drawing is clear or of one flat colour, where there is nothing to blend.
      const corner = row * width + column;
      const isInside = column >= 0 && row >= 0 && column + 1 < width && row + 1 < height;
      const word = isInside ? (fromWords[corner] as number) : 0;
      const isFlat =
        isInside &&
        word === fromWords[corner + 1] &&
        word === fromWords[corner + width] &&
        word === fromWords[corner + width + 1];
      if (isFlat) {
        const cover = from[4 * corner + 3] as number;
        if (!cover) continue;
        if (cover * opacity === 255) {
          toWords[pixel] = word;
          continue;
        }
      }
      // The four pixels around the point. One beyond the edge has no share, and its neighbour is read in its place.
      const left = column < 0 ? 0 : 1 - (u - column);
      const right = column + 1 < width ? u - column : 0;
      const upper = row < 0 ? 0 : 1 - (v - row);
      const lower = row + 1 < height ? v - row : 0;
      const p = 4 * (Math.max(0, row) * width + Math.max(0, column));
      const q = left && right ? p + 4 : p;
      const r = upper && lower ? p + 4 * width : p;
      const s = r + q - p;
      const ofP = left * upper * (from[p + 3] as number) * opacity;
      const ofQ = right * upper * (from[q + 3] as number) * opacity;
      const ofR = left * lower * (from[r + 3] as number) * opacity;
      const ofS = right * lower * (from[s + 3] as number) * opacity;
      const alpha = ofP + ofQ + ofR + ofS;
      if (!alpha) continue;
      // Where a limb has moved over the body, it is laid over what is there already.
      const to = 4 * pixel;
      const under = (data[to + 3] as number) * (1 - alpha / 255);
      const share = 1 / (alpha + under);
      for (let i = 0; i < 3; i++) {
        const above = ofP * (from[p + i] as number) + ofQ * (from[q + i] as number);
        const below = ofR * (from[r + i] as number) + ofS * (from[s + i] as number);
        data[to + i] = (above + below + under * (data[to + i] as number)) * share;
      }
      data[to + 3] = alpha + under;
    }
  });
}

/** Bends a picture that lies in `box`, at its own sharpness. The result is a plain picture, and the box that it lies in. */
export function warpBitmap(source: Bitmap, box: Rect, mesh: readonly Triangle[]) {
  const [scaleX, scaleY] = [source.width / box.width, source.height / box.height];
  const area = bentBox(box, mesh);
  const [width, height] = [Math.ceil(area.width * scaleX), Math.ceil(area.height * scaleY)];
  const bitmap = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  paintBent(bitmap, place(-area.x * scaleX, -area.y * scaleY, scaleX, scaleY), source, box, mesh);
  return { bitmap, box: { ...area, width: width / scaleX, height: height / scaleY } };
}
