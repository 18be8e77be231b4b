import { CORNER } from '../../../engine/characters/room';
import { distance } from '../../../engine/math';
import type { Point, Rect } from '../../../ports/geometry';
import type { Anatomy } from '../anatomy/anatomy';
import { middleOf } from '../boxes';
import { boxOfCells, centreOf } from '../cells';
import type { Way } from './puppet';

/** What a standalone picture shows of the pet's surroundings, less a margin, in art units. */
export const VIEW = { left: -8, right: 108, top: -15 };
/** Most effects fit within this distance of their middle. */
const EFFECT_RADIUS = 20;

/** The share of some points that an effect at `place` would cover. */
export const coveredShare = (points: readonly Point[], place: Point): number =>
  points.filter((point) => distance(point, place) < EFFECT_RADIUS).length / points.length;

export const gapTo = ({ x, y, width, height }: Rect, point: Point): number =>
  Math.hypot(Math.max(0, x - point.x, point.x - x - width), Math.max(0, y - point.y, point.y - y - height));

/** A drawing whose eyes are well to the left of its middle looks that way. */
export function wayOf({ figure, eyes }: Anatomy): Way {
  const trunk = boxOfCells(figure.trunk);
  return eyes && middleOf(eyes).x < centreOf(figure.trunk).x - 0.09 * trunk.width ? -1 : 1;
}

/** The middle of the free place that is nearest to the top of its head, on either side. `points` are to stay in view. */
export function cornerOf({ figure, faceBox, joints }: Anatomy, way: Way, points: readonly Point[]): Point {
  const face = middleOf(faceBox);
  const top = Math.min(faceBox.y, joints.find(({ id }) => id === 'head')?.tip?.y ?? boxOfCells(figure.trunk).y);
  let best = { ...CORNER, cost: Infinity };
  for (let x = 8; x <= 92; x += 2) {
    for (let y = CORNER.y; y <= Math.max(CORNER.y, face.y - 10); y += 2) {
      const side = x < face.x ? -1 : 1;
      const away = distance({ x, y }, { x: face.x + 30 * side, y: top - 8 });
      // A thought trails down toward the head, and must not end on an eye.
      const onEyes = Math.max(0, 6 - gapTo(faceBox, { x: x - 4 * side, y: y + 25 }));
      const cost = 1600 * coveredShare(points, { x, y }) + away + 1.5 * onEyes + (side === way ? 0 : 14);
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return { x: best.x, y: best.y };
}
