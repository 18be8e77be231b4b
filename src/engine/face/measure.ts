import type { Character } from '../../ports/character';
import type { Face } from '../../ports/face';
import { clamp, lerp } from '../math';
import { memo } from '../memo';
import { flattenPath, pathBounds } from '../path';

/** A body as the face needs it, in art units. */
interface BodyMeasures {
  /** The point between the eyes. */
  readonly x: number;
  readonly y: number;
  /** Across the outline at eye level. */
  readonly width: number;
  readonly top: number;
  readonly height: number;
}

export const measureBody = memo(({ face, outline }: Character): BodyMeasures => {
  const y = face.y + face.height / 2;
  const bounds = pathBounds(outline);
  const crossings = flattenPath(outline).flatMap((line) =>
    line.flatMap((to, i) => {
      const from = line.at(i - 1) ?? to;
      return from.y < y !== to.y < y ? lerp(from.x, to.x, (y - from.y) / (to.y - from.y)) : [];
    }),
  );
  const width = Math.max(0, Math.max(...crossings) - Math.min(...crossings)) || bounds.width;
  return { x: face.x + face.width / 2, y, width, top: bounds.y, height: bounds.height };
});

/** The size of one eye radius on this body, in art units. */
export function eyeRadius(character: Character, { size, compensates }: Face): number {
  const { width, height } = measureBody(character);
  const radius = clamp(width * size.ofWidth, height * size.least, height * size.most);
  return compensates ? radius / (character.face.scale ?? 1) : radius;
}
