import type { Character } from '../../ports/character';
import type { Point } from '../../ports/geometry';
import type { Spot } from '../../ports/pose';
import { measureBody } from '../face/measure';
import { clamp } from '../math';
import { memo } from '../memo';
import { flattenPath } from '../path';
import { armsOf } from './arms';

/** The middle of the corner above the body where effects go, in art units. */
export const CORNER: Point = { x: 92, y: 6 };
/** A silhouette leaves room if it keeps within this of the centre line, and within the narrower one near the top. */
const HALF_WIDTH = 38;
const HALF_WIDTH_AT_TOP = 20;
const FREE_HEIGHT = 73;
/** A drawing with a face of its own may have it anywhere, so its props stand this much further off. */
const GAP = 5;

/** Whether the pet is drawn with thicker lines, a larger symbol and no fine props. */
export const isSmall = ({ size }: { readonly size: number }): boolean => size < 40;

interface Room {
  /** The scale at which the character is clear of its effect and its props, whichever way it faces. */
  readonly scale: number;
  /** In the character's own units. */
  readonly spots: Readonly<Record<Spot, Point>>;
  /** Whether it can hold something in front of itself without hiding a face. */
  readonly holdsInFront: boolean;
}

export const roomOf = memo((character: Character): Room => {
  const gap = character.face.own ? GAP : 0;
  let scale = 1;
  let right = 50;
  for (const { x, y } of flattenPath(character.outline, 6, 6).flat()) {
    const out = Math.abs(x - 50);
    scale = Math.min(
      scale,
      (HALF_WIDTH - gap) / out,
      Math.max((HALF_WIDTH_AT_TOP - 2 * gap) / out, FREE_HEIGHT / Math.abs(100 - y)),
    );
    right = Math.max(right, x);
  }
  // A drawing that reaches only a little too far is not worth shrinking.
  scale = scale > 0.9 ? 1 : Math.max(scale, 0.5);
  const { x, y, top } = measureBody(character);
  return {
    scale,
    spots: {
      crown: { x, y: top },
      eyes: { x, y },
      chest: { x, y: clamp(y + 24, 78, 86) },
      side: { x: right + gap / scale, y: 100 - 26 / scale },
      corner: { x: 50 + (CORNER.x - 50) / scale, y: 100 - (100 - CORNER.y) / scale },
    },
    holdsInFront: !character.face.own && y < 68 && armsOf(character).every(Boolean),
  };
});
