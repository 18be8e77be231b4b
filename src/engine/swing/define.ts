import { check, checkNumber, checkObject } from '../../check';
import type { Point, Rect } from '../../ports/geometry';
import type { Swing, SwingSpec } from '../../ports/swing';
import { memo } from '../memo';
import { axesOf } from './axes';
import type { Values } from './parameters';
import { readSwing } from './spec';
import { AT_REST, type Warp, warpOf } from './warp';

/**
 * Checks a swing and fills in its defaults from its preset. An error gives the path to the field at fault.
 * A magnitude that the bend cannot reach is allowed, and is reported in `warnings`.
 */
export const defineSwing = (spec: SwingSpec): Swing => readSwing('swing', spec);

export const parametersOf = ({ motions }: Swing): string[] => motions.flatMap(({ parameters }) => parameters);

/** A mesh is deformed point by point with the same values, so each swing keeps its last warp. */
const lastOf = memo((swing: Swing) => {
  const checked = defineSwing(swing);
  return { checked, names: parametersOf(checked), numbers: [] as unknown[], warp: AT_REST };
});

/** Moves one point of `rect` for some parameter values. A parameter that is left out is at rest. */
export function deform(swing: Swing, rect: Rect, values: Readonly<Record<string, number>>, point: Point): Point {
  checkObject('swing', swing);
  checkObject('rect', rect);
  checkObject('values', values);
  checkObject('point', point);
  checkNumber('point.x', point.x);
  checkNumber('point.y', point.y);
  const last = lastOf(swing);
  const numbers = [rect.x, rect.y, rect.width, rect.height, ...last.names.map((name) => values[name])];
  if (!last.numbers.length || numbers.some((number, i) => number !== last.numbers[i])) {
    last.warp = checkedWarp(last.checked, rect, values);
    last.numbers = numbers;
  }
  const { x, y } = last.warp(point);
  return { x, y };
}

function checkedWarp(swing: Swing, rect: Rect, values: Values): Warp {
  for (const key of ['x', 'y'] as const) checkNumber(`rect.${key}`, rect[key]);
  for (const key of ['width', 'height'] as const) checkNumber(`rect.${key}`, rect[key], 0);
  for (const name of parametersOf(swing)) checkNumber(`values.${name}`, values[name] ?? 0);
  const axes = axesOf(swing, rect);
  check(axes.length > 0, `rect.${axes.upright ? 'height' : 'width'}`, 'above 0', axes.length);
  return warpOf(swing, axes, values) ?? AT_REST;
}
