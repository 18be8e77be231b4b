import { check, checkObject } from '../../check';
import type { Renderer } from '../../ports/renderer';
import { type Shape, toShapes } from '../../render/shapes';
import { type Context, drawFrame, drawShapes, outlineOf } from './draw';
import { surfaceRenderer } from './surface';

export interface CanvasOptions {
  /** A canvas of your own to draw on, in a page or a worker. The picture is fitted to it, framed as by `toSvg`. */
  canvas?: HTMLCanvasElement | OffscreenCanvas;
}

/** How far the canvas reaches past the box on the left, top, right and bottom, in art units. */
type Margins = readonly [number, number, number, number];

const NONE: Margins = [0, 0, 0, 0];
/** A page pays for a canvas by its area, and for each resize. So margins grow in steps, and shrink only between poses. */
const STEP = 6;
const WIDEST = 200;

/** The margins, grown until they hold every shape. */
function grow(margins: Margins, shapes: readonly Shape[]): Margins {
  const grown: [number, number, number, number] = [...margins];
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

function onOwnCanvas(): Renderer {
  let margins = NONE;
  let pose = '';
  return surfaceRenderer((frame, box, open) => {
    const shapes = toShapes(frame);
    const sunk = frame.sink > 0;
    margins = grow(frame.pose === pose ? margins : NONE, shapes);
    pose = frame.pose;
    const scale = box / 100;
    const [left, top, right, bottom] = margins.map((margin) => Math.ceil(margin * scale)) as unknown as Margins;
    const side = Math.ceil(box);
    const context = open({ x: -left, y: -top, width: left + side + right, height: top + side + (sunk ? 0 : bottom) });
    context.setTransform(scale, 0, 0, scale, left, top);
    drawShapes(context, shapes, sunk);
  }, 'auto');
}

function onCanvas(canvas: NonNullable<CanvasOptions['canvas']>): Renderer {
  const context = canvas?.getContext?.('2d') as Context | null;
  check(context, 'options.canvas', 'a canvas or an OffscreenCanvas that can give a 2D context', canvas);
  const clear = () => {
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
  };
  return {
    draw(frame) {
      const { width, height } = canvas;
      const scale = Math.min(width, height) / 120;
      clear();
      context.setTransform(scale, 0, 0, scale, width / 2 - 50 * scale, height / 2 - 44 * scale);
      drawFrame(context, frame);
    },
    dispose: clear,
  };
}

/** Draws the same shapes as `svgRenderer` on a canvas. Mounted, it follows `--statepet-<name>` and the pixel ratio. */
export function canvasRenderer(options: CanvasOptions = {}): Renderer {
  checkObject('options', options);
  const { canvas } = options as CanvasOptions;
  return canvas === undefined ? onOwnCanvas() : onCanvas(canvas);
}
