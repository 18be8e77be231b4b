import type { Rect } from '../../../ports/geometry';
import { round } from '../../../render/matrix';
import { createCanvas } from './canvas';

/** Set through the CSSOM, which a strict Content Security Policy allows and which outranks the page's resets. */
export const RESET =
  'display:block;position:absolute;max-width:none;max-height:none;min-width:0;min-height:0;margin:0;padding:0;' +
  'border:0;border-radius:0;background:none;transition:none;pointer-events:none';

/** Returns a function that sets styles, and touches only those that changed. */
export function styler({ style }: HTMLElement): (styles: Record<string, string>) => void {
  const written: Record<string, string> = {};
  return (styles) => {
    for (const [name, value] of Object.entries(styles)) {
      if (written[name] !== value) style.setProperty(name, value);
      written[name] = value;
    }
  };
}

export const percent = (units: number): string => `${round(units)}%`;

export interface Sketch {
  /** Where it lies about the pet's box, in art units. */
  readonly rect: Rect;
  /** In canvas pixels. */
  readonly width: number;
  readonly height: number;
  readonly smooth: boolean;
  /** Everything that `paint` depends on. While it stays the same, nothing is painted. */
  readonly content: unknown;
  paint(context: CanvasRenderingContext2D): void;
}

/** A canvas in the pet's box. It is cleared and painted in one call, so it is never seen blank. */
export function createSurface(parent: HTMLElement): (sketch: Sketch | null) => void {
  const context = createCanvas(1, 1);
  const { canvas } = context;
  canvas.style.cssText = RESET;
  parent.append(canvas);
  const style = styler(canvas);
  let painted = '';

  return (sketch) => {
    style({ display: sketch ? 'block' : 'none' });
    if (!sketch) return;
    const { rect, width, height, smooth, content } = sketch;
    style({
      left: percent(rect.x),
      top: percent(rect.y),
      width: percent(rect.width),
      height: percent(rect.height),
      'image-rendering': smooth ? 'auto' : 'pixelated',
    });
    const key = JSON.stringify([width, height, content]);
    if (key === painted) return;
    painted = key;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.clearRect(0, 0, width, height);
    context.save();
    context.imageSmoothingEnabled = smooth;
    context.imageSmoothingQuality = 'high';
    sketch.paint(context);
    context.restore();
  };
}
