import type { Character } from '../../ports/character';
import type { Point } from '../../ports/geometry';
import type { Spot } from '../../ports/pose';
import { measureBody } from '../face/measure';
import { clamp } from '../math';
import { memo } from '../memo';
import { pathBounds } from '../path';
import { armsOf } from './arms';

/** The middle of the corner above the body where effects go, in art units. */
export const CORNER: Point = { x: 92, y: 6 };
/** What stands beside a wide character overlaps it, since further out it would leave the picture. */
const FURTHEST_SIDE = 86;

/** Whether the pet is drawn with thicker lines, a larger symbol and no fine props. */
export const isSmall = ({ size }: { readonly size: number }): boolean => size < 40;

interface Room {
  readonly spots: Readonly<Record<Spot, Point>>;
  /** Whether it can hold something in front of itself without hiding a face. */
  readonly holdsInFront: boolean;
}

/** Where things go on and around a character. */
export const roomOf = memo((character: Character): Room => {
  const outline = pathBounds(character.outline);
  const { x, y, top } = measureBody(character);
  return {
    spots: {
      crown: { x, y: top },
      eyes: { x, y },
      chest: { x, y: clamp(y + 24, 78, 86) },
      side: { x: clamp(outline.x + outline.width, 50, FURTHEST_SIDE), y: 74 },
      corner: character.corner ?? (character.face.own ? { x: CORNER.x, y: Math.max(0, top - 12) } : CORNER),
    },
    holdsInFront: !character.face.own && y < 68 && armsOf(character).every(Boolean),
  };
});
