import { BASE_PALETTE } from '../engine/characters/base-palette';
import type { Gradient, Ink } from '../ports/character';
import type { Frame } from '../ports/frame';
import type { Point } from '../ports/geometry';
import { lineWidthOf } from './effects';
import type { Matrix } from './matrix';

/** A CSS colour, and the palette name that it came from. */
export interface Paint {
  readonly name: string;
  readonly color: string;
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

/** Looks an ink's colours up: in those that the app set, then the character's, then ours. */
export function paintingOf(ink: Ink, frame: Frame): Painting {
  const { colors, character } = frame;
  const paint = (name?: string, gradient?: Gradient): Paint | null => {
    if (!name) return null;
    const color = colors[name] ?? character.palette[name] ?? BASE_PALETTE[name] ?? 'none';
    return gradient ? { name, color, gradient } : { name, color };
  };
  const painting = {
    fill: paint(ink.fill, ink.fillGradient),
    stroke: paint(ink.stroke, ink.strokeGradient),
    strokeWidth: lineWidthOf(ink, frame),
  };
  for (const key of PASSED_ON) if (ink[key]) Object.assign(painting, { [key]: ink[key] });
  return painting;
}

/** A colour that a CSS custom property can override. */
export const themed = (paint: Paint | null): string =>
  paint ? `var(--statepet-${paint.name},${paint.color})` : 'none';
