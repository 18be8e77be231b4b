import type { Point, Rect } from '../../../ports/geometry';
import type { Stage } from '../../../ports/input';

/** Where a view's nodes are in the page, and how its stage lies in the viewport. */
export interface Placement {
  /** The stage as it was last measured. */
  readonly stage: Stage;
  /** The box of the root in the viewport. Its known width shows how zoom and transforms have scaled it. */
  origin(): Rect;
  /** Hears whether the platform is in the window, and reads the layout again if it is. */
  setOnScreen?(on: boolean): void;
  /** Raises the pet above the page, or lets it down again. */
  setRaised?(raised: boolean): void;
}

/** From the viewport to the stage. */
export function toStage({ x, y, width }: Rect, size: number, point: Point): Point {
  const scale = width / size || 1;
  return { x: (point.x - x) / scale, y: (point.y - y) / scale };
}

export function rectToStage(origin: Rect, size: number, rect: Rect): Rect {
  const scale = origin.width / size || 1;
  return { ...toStage(origin, size, rect), width: rect.width / scale, height: rect.height / scale };
}

export function toViewport({ x, y, width }: Rect, size: number, point: Point): Point {
  const scale = width / size || 1;
  return { x: x + point.x * scale, y: y + point.y * scale };
}

/** How far effects reach beyond the pet's box, as a share of its side. */
export const EFFECT_REACH = 0.16;
