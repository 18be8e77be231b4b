import { formatRgb } from 'culori';
import type { PartImage } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { areaOf, IDENTITY, type Matrix, multiply, place } from '../../render/matrix';
import type { Triangle } from '../../render/paint';
import { type Shape, toShapes } from '../../render/shapes';
import { type Bitmap, paintBent, wordsOf } from '../../render/skin/warp';
import { svgOfShapes } from '../../render/svg';
import { type Edges, edgesOf, isEmpty, join, overlap } from './extent';
import { flattened, isPng, pixelsOf } from './paintable';
import type { Pixels, SvgPainter } from './resvg';

export interface Canvas {
  readonly view: Rect;
  /** In pixels. */
  readonly width: number;
  readonly background?: string;
}

/** A picture is read at this many of its pixels to each one that is drawn, which keeps it both sharp and smooth. */
const SHARPNESS = 1.4;
const GROUND = 100;
/** Curves bulge a little beyond the points by which they are measured, in art units. */
const MARGIN = 1.5;

/** resvg knows fewer notations than CSS: not `oklch()`, nor names in capitals. */
export const withPlainColors = (svg: string): string =>
  svg.replace(/( (?:fill|stroke|stop-color)=")(?!#|none|url\()([^"]+)/g, (_, name: string, color: string) =>
    name.concat(formatRgb(color.toLowerCase()) ?? color),
  );

/** The mesh of a picture that is not bent. It is a little larger, to take in the picture's soft edge. */
function flatMesh({ x, y, width, height }: PartImage): Triangle[] {
  const [left, top, right, bottom] = [x - 1, y - 1, x + width + 1, y + height + 1];
  const diagonal = [
    { x: left, y: top },
    { x: right, y: bottom },
  ] as const;
  return [
    { corners: [...diagonal, { x: right, y: top }], matrix: IDENTITY },
    { corners: [...diagonal, { x: left, y: bottom }], matrix: IDENTITY },
  ];
}

/** Lays a patch over a picture, with its corner at a pixel. */
export function layOver(picture: Bitmap, patch: Pixels, left: number, top: number): void {
  const { width, data } = picture;
  const [toWords, fromWords] = [wordsOf(picture), wordsOf(patch)];
  const from = patch.data;
  for (let y = 0, at = 0; y < patch.height; y++) {
    for (let x = 0, to = 4 * ((top + y) * width + left); x < patch.width; x++, at += 4, to += 4) {
      const alpha = from[at + 3] as number;
      if (!alpha) continue;
      if (alpha === 255) {
        toWords[to / 4] = fromWords[at / 4] as number;
        continue;
      }
      const under = (data[to + 3] as number) * (1 - alpha / 255);
      for (let i = 0; i < 3; i++)
        data[to + i] = (alpha * (from[at + i] as number) + under * (data[to + i] as number)) / (alpha + under);
      data[to + 3] = alpha + under;
    }
  }
}

/**
 * Draws a frame. resvg takes ten times as long over a picture as our own loop does, so pictures are painted here, and
 * resvg draws each run of paths between them, in the box that the run covers.
 */
export function paintFrame(painter: SvgPainter, frame: Frame, { view, width, background }: Canvas): Pixels {
  const scale = width / view.width;
  const svgOf = (shapes: readonly Shape[], viewBox: Rect, size: number) =>
    withPlainColors(
      svgOfShapes(
        frame,
        shapes.map((shape) => flattened(shape, scale)),
        { viewBox, size },
      ),
    );
  const floor = frame.sink > 0 ? GROUND : view.y + view.height;
  const seen: Edges = [view.x - MARGIN, view.y - MARGIN, view.x + view.width + MARGIN, floor + MARGIN];
  // resvg crashes on a clipped or faded shape that is far outside its canvas.
  const shapes = toShapes(frame).filter((shape) => shape.opacity > 0 && !isEmpty(overlap(seen, edgesOf(shape))));
  const isOurs = ({ image, clips }: Shape) => image && isPng(image) && !clips;
  if (!shapes.some(isOurs)) return painter.pixels(svgOf(shapes, view, width), { background });

  const height = Math.round(scale * view.height);
  const paper = { width, height, data: new Uint8Array(4 * width * height) };
  if (background) wordsOf(paper).fill(wordsOf(painter.pixels(svgOf([], view, 8), { background }))[0] as number);
  const bitmap = { ...paper, data: new Uint8ClampedArray(paper.data.buffer) };
  const toPixels: Matrix = place(-scale * view.x, -scale * view.y, scale);

  function drawPaths(run: readonly Shape[]): void {
    const [l, t, r, b] = run.map(edgesOf).reduce(join);
    const edges = overlap(
      [0, 0, width, height],
      [
        Math.floor(scale * (l - MARGIN - view.x)),
        Math.floor(scale * (t - MARGIN - view.y)),
        Math.ceil(scale * (r + MARGIN - view.x)),
        Math.ceil(scale * (b + MARGIN - view.y)),
      ],
    );
    const [left, top, right, bottom] = edges;
    const size = { width: (right - left) / scale, height: (bottom - top) / scale };
    if (isEmpty(edges) || Math.min(size.width, size.height) < 1) return;
    const box = { x: view.x + left / scale, y: view.y + top / scale, ...size };
    layOver(bitmap, painter.pixels(svgOf(run, box, right - left)), left, top);
  }

  function drawPicture({ matrix, mesh, opacity }: Shape, image: PartImage): void {
    // The size is rounded up to a step, so that a picture that breathes is not shrunk anew for each frame.
    const zoom = Math.ceil(2 * Math.sqrt(Math.abs(areaOf(matrix))) - 0.2) / 2 || 0.5;
    const source = pixelsOf(image)(Math.ceil(SHARPNESS * scale * zoom * image.width));
    const aboveFloor = { ...bitmap, height: Math.min(height, Math.round(scale * (floor - view.y))) };
    paintBent(aboveFloor, multiply(toPixels, matrix), source, image, mesh ?? flatMesh(image), opacity);
  }

  let run: Shape[] = [];
  for (const shape of shapes) {
    if (!isOurs(shape)) {
      run.push(shape);
      continue;
    }
    if (run.length) drawPaths(run);
    run = [];
    drawPicture(shape, shape.image as PartImage);
  }
  if (run.length) drawPaths(run);
  return paper;
}
