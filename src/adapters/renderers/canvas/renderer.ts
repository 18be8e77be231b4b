import { check, checkObject } from '../../../check';
import type { Renderer } from '../../../ports/renderer';
import { toShapes } from '../../../render/shapes';
import { type Context, drawFrame } from './draw';
import { redrawnWhenDecoded } from './images';
import { areaOf, drawInArea, marginsOf, NO_MARGINS, widest } from './margins';
import { surfaceRenderer } from './surface';

export interface CanvasOptions {
  /** A canvas of your own to draw on, in a page or a worker. The picture is fitted to it, framed as by `toSvg`. */
  canvas?: HTMLCanvasElement | OffscreenCanvas;
}

function onOwnCanvas(): Renderer {
  let margins = NO_MARGINS;
  let pose = '';
  return surfaceRenderer((frame, box, open) => {
    const shapes = toShapes(frame);
    const sunk = frame.sink > 0;
    margins = widest(frame.pose === pose ? margins : NO_MARGINS, marginsOf(shapes));
    pose = frame.pose;
    const area = areaOf(margins, box, sunk);
    drawInArea(open(area), area, box, shapes, sunk);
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
  return redrawnWhenDecoded(canvas === undefined ? onOwnCanvas() : onCanvas(canvas));
}
