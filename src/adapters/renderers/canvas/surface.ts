import type { Frame } from '../../../ports/frame';
import type { Rect } from '../../../ports/geometry';
import type { Renderer } from '../../../ports/renderer';
import { style } from '../../hosts/dom/nodes';
import { watchSize } from '../../watch-size';
import { watchTheme } from './theme';

/** Gives a cleared canvas that covers an area, in device pixels from the corner of the pet's box. */
type Open = (area: Rect) => CanvasRenderingContext2D;

/** Draws a frame whose box is `box` device pixels wide. */
export type Painter = (frame: Frame, box: number, open: Open) => void;

function create<Tag extends 'span' | 'canvas'>(parent: HTMLElement, tag: Tag) {
  const element = parent.appendChild(parent.ownerDocument.createElement(tag));
  style(element, { all: 'unset', position: 'absolute', 'pointer-events': 'none' });
  return element;
}

function mountSurface(host: HTMLElement, paint: Painter, imageRendering: string) {
  const root = create(host, 'span');
  const canvas = create(root, 'canvas');
  const context = canvas.getContext('2d');
  const theme = watchTheme(create(root, 'span'), repaint);
  const stop = new AbortController();
  let latest: Frame | undefined;
  let width = 0;
  let placed = '';
  // Containment keeps the canvas's margins from giving the page scrollbars.
  style(root, { inset: 0, contain: 'layout', 'image-rendering': imageRendering });

  function repaint() {
    if (!latest || !context) return;
    const ratio = devicePixelRatio;
    const colors = { ...latest.colors, ...theme.colors(latest.character) };
    paint({ ...latest, colors }, (width || latest.size) * ratio, (area) => {
      const placing = [ratio, area.x, area.y, area.width, area.height].join();
      if (placing !== placed) {
        const css = (pixels: number) => `${pixels / ratio}px`;
        style(canvas, { left: css(area.x), top: css(area.y), width: css(area.width), height: css(area.height) });
        canvas.width = area.width;
        canvas.height = area.height;
      }
      placed = placing;
      context.resetTransform();
      context.clearRect(0, 0, area.width, area.height);
      return context;
    });
  }

  function watchRatio() {
    const changed = () => {
      watchRatio();
      repaint();
    };
    const query = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal: stop.signal });
  }

  // It also tells when the pet is displayed again, after a time in which no transition could run.
  const resized: ResizeObserverCallback = ([entry]) => {
    width = entry?.contentRect.width ?? 0;
    theme.forget();
    repaint();
  };
  // A simulated DOM, as in an app's unit tests, has no context and none of these.
  if (context) {
    watchSize(root, 'content-box', resized, stop.signal);
    watchRatio();
  }
  canvas.addEventListener('contextrestored', repaint);

  return {
    draw(frame: Frame) {
      latest = frame;
      repaint();
    },
    dispose() {
      latest = undefined;
      stop.abort();
      root.remove();
    },
  };
}

/** A renderer with a canvas of its own, which follows the box's size, the pixel ratio and the page's colours. */
export function surfaceRenderer(paint: Painter, imageRendering: 'auto' | 'pixelated'): Renderer {
  let surface: ReturnType<typeof mountSurface> | undefined;
  return {
    mount(host) {
      surface?.dispose();
      surface = mountSurface(host, paint, imageRendering);
    },
    draw: (frame) => surface?.draw(frame),
    dispose: () => surface?.dispose(),
  };
}
