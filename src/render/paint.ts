import { ACCENTED, paletteOf } from '../engine/characters/base-palette';
import { memo } from '../engine/memo';
import type { Character, Colors, Gradient, Ink } from '../ports/character';
import type { Frame } from '../ports/frame';
import type { Point } from '../ports/geometry';
import { lineWidthOf } from './effects';
import type { Matrix } from './matrix';

/** A CSS colour, and the palette name that it came from. */
export interface Paint {
  readonly name: string;
  readonly color: string;
  /** True where an accent that the page sets in CSS takes the place of `color`. */
  readonly accented?: boolean;
  /** What the drawing has here, in the path's units. `color` is then the nearest solid colour. */
  readonly gradient?: Gradient;
}

/** A piece of a bent picture. */
export interface Triangle {
  /** In the units of the picture's own box. */
  readonly corners: readonly [Point, Point, Point];
  /** Takes this piece of the picture to its place in the path's units. */
  readonly matrix: Matrix;
}

/**
 * How a path is painted: fill it (non-zero rule), then stroke it with round caps and joins. Only a character of
 * version 2 or later has the optional fields. A renderer that ignores them draws a plainer likeness of it.
 */
export interface Painting extends Pick<Ink, 'fillRule' | 'lineCap' | 'lineJoin' | 'clips' | 'image'> {
  readonly fill: Paint | null;
  readonly stroke: Paint | null;
  /** In the path's units. */
  readonly strokeWidth: number;
  /** Present while a skin bends `image`, which is then drawn triangle by triangle. `path` is already bent. */
  readonly mesh?: readonly Triangle[];
}

const PASSED_ON = ['fillRule', 'lineCap', 'lineJoin', 'clips', 'image'] as const;

const palettes = memo((character: Character) => memo((colors: Colors) => paletteOf(character, colors)));

/** Looks a colour up by its name. */
export function paintOf(name: string, { character, colors }: Pick<Frame, 'character' | 'colors'>): Paint {
  const color = palettes(character)(colors)[name] ?? 'none';
  return ACCENTED.includes(name) && !colors[name] ? { name, color, accented: true } : { name, color };
}

export function paintingOf(ink: Ink, frame: Frame): Painting {
  const paint = (name?: string, gradient?: Gradient): Paint | null =>
    name ? { ...paintOf(name, frame), ...(gradient && { gradient }) } : null;
  const painting = {
    fill: paint(ink.fill, ink.fillGradient),
    stroke: paint(ink.stroke, ink.strokeGradient),
    strokeWidth: lineWidthOf(ink, frame),
  };
  for (const key of PASSED_ON) if (ink[key]) Object.assign(painting, { [key]: ink[key] });
  return painting;
}

/** A colour that CSS custom properties can override. */
export function themed(paint: Paint | null): string {
  if (!paint) return 'none';
  const names = [paint.name, ...(paint.accented ? ['tone', 'accent'] : []), ...(paint.name === 'trim' ? ['line'] : [])];
  return names.reduceRight((fallback, name) => `var(--statepet-${name},${fallback})`, paint.color);
}
