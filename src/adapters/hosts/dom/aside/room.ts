import { groundOf, restingPoint } from '../../../../engine/stage';
import type { Rect } from '../../../../ports/geometry';
import { viewportOf } from '../perch/bounds';
import { EFFECT_REACH, type Placement, rectToStage, toStage, toViewport } from '../placement';
import type { Span } from './plan';
import { DEEPEST_PX } from './small-form';

export function spanToStage({ stage, origin }: Placement, [left, right]: Span): Span {
  const convert = (x: number) => toStage(origin(), stage.size, { x, y: 0 }).x;
  return [convert(left), convert(right)];
}

/** A box of the viewport in stage pixels, with y counted from the platform's edge. */
export function boxByEdge({ stage, origin }: Placement, box: Rect): Rect {
  const onStage = rectToStage(origin(), stage.size, box);
  return { ...onStage, y: onStage.y - groundOf(stage) };
}

/** The width in the viewport that a pet takes up when it stands at `x`. */
export function spanInViewport({ stage: { size }, origin }: Placement, x: number): Span {
  const convert = (edge: number) => toViewport(origin(), size, { x: edge, y: 0 }).x;
  return [convert(x - size / 2), convert(x + size / 2)];
}

/** All of the viewport that a resting pet can cover, with its effects or as a small form. */
export function stripOf({ stage, origin }: Placement): Rect {
  const { platform, size } = stage;
  const [side, ground] = [(0.5 + EFFECT_REACH) * size, groundOf(stage)];
  const from = toViewport(origin(), size, { x: platform.x - side, y: ground - (1 + EFFECT_REACH) * size });
  const to = toViewport(origin(), size, { x: platform.x + platform.width + side, y: ground + DEEPEST_PX });
  return { ...from, width: to.x - from.x, height: to.y - from.y };
}

/** The least and the most x at which a pet can stand. With `effects`, the window has room for those too. */
export function rangeOf({ stage, origin }: Placement, window: Window, effects: boolean): Span {
  const { size, platform } = stage;
  const left = restingPoint(stage, { end: 'left', inset: 0 }).x;
  const right = restingPoint(stage, { end: 'right', inset: 0 }).x;
  const { x, width } = rectToStage(origin(), size, viewportOf(window));
  const reach = size / 2 + (effects ? EFFECT_REACH * size : 0);
  const [least, most] = [Math.max(left, x + reach), Math.min(right, x + width - reach)];
  return least <= most && platform.width > size ? [least, most] : [left, right];
}
