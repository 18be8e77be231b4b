import { BASE_PALETTE } from '../engine/characters/base-palette';
import type { Ink } from '../ports/character';
import type { Frame } from '../ports/frame';
import { lineWidthOf } from './effects';

/** A CSS colour, and the palette name that it came from. */
export interface Paint {
  readonly name: string;
  readonly color: string;
}

/** How a path is painted: fill it (non-zero rule), then stroke it with round caps and joins. */
export interface Painting {
  readonly fill: Paint | null;
  readonly stroke: Paint | null;
  /** In the path's units. */
  readonly strokeWidth: number;
}

/** Looks an ink's colours up: in those that the app set, then the character's, then ours. */
export function paintingOf(ink: Ink, frame: Frame): Painting {
  const { colors, character } = frame;
  const paint = (name?: string) =>
    name ? { name, color: colors[name] ?? character.palette[name] ?? BASE_PALETTE[name] ?? 'none' } : null;
  return { fill: paint(ink.fill), stroke: paint(ink.stroke), strokeWidth: lineWidthOf(ink, frame) };
}

/** A colour that a CSS custom property can override. */
export const themed = (paint: Paint | null): string =>
  paint ? `var(--statepet-${paint.name},${paint.color})` : 'none';
