import type { Curve, KeyedCurve } from '../../ports/curve';
import type { PoseVariant } from '../../ports/pose';
import { endOf, keyed, stretched } from '../animation/curve';

/** The fields of a prop that take a curve. */
export const PROP_CHANNELS = ['x', 'y', 'rotation', 'scale', 'scaleX'] as const;

type Moving = Pick<PoseVariant, 'clip' | 'props'>;

/** Every curve in a pose's clip and props. */
export const curvesOf = ({ clip = {}, props = [] }: Moving, duration: number): KeyedCurve[] =>
  [...Object.values(clip), ...props.flatMap((prop) => PROP_CHANNELS.flatMap((name) => [prop[name] ?? 0]))].map(
    (curve: Curve) => keyed(curve, duration),
  );

/** The same clip or prop, with its timed keys that play once taking `factor` times as long. */
export const retimed = <Holder extends object>(holder: Holder, factor: number): Holder =>
  Object.fromEntries(
    Object.entries(holder).map(([name, value]) => [
      name,
      Array.isArray(value?.keys) && endOf(value) ? stretched(value, factor) : value,
    ]),
  ) as Holder;
