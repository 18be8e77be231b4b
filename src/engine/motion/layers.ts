import type { Posture } from '../../ports/motion';
import { smooth } from '../math';
import { blend } from '../spring';
import { generate, type Plan } from './generate';

/** One beat at the fastest tempo, so that a correction is over before the next beat. */
export const BLEND_MS = 300;

/** One steady way of moving. Every change makes a new layer, which fades in over those before it. */
export interface Layer extends Plan {
  /** The length of a loop, in ms. */
  readonly period: number;
  /** When it began to fade in, and its phase then, in loops. */
  readonly since: number;
  readonly phase: number;
}

/** Newest first. */
export type Layers = readonly [Layer, ...Layer[]];

export const phaseOf = ({ phase, since, period }: Layer, time: number): number => phase + (time - since) / period;

/** Adds a layer unless it changes nothing, and forgets those that no longer show. */
export function withLayer(layers: readonly Layer[], layer: Layer): Layers {
  const [top] = layers;
  const { since } = layer;
  if (top && JSON.stringify({ ...top, phase: phaseOf(top, since), since }) === JSON.stringify(layer))
    return layers as Layers;
  const isCovered = (index: number) => since - (layers[index - 1]?.since ?? since) >= BLEND_MS;
  // A layer that is replaced within 4 ms was never seen. Dropping it bounds the list.
  return [layer, ...layers.filter((each, index) => since - each.since >= 4 && !isCovered(index))];
}

export function blendAt([layer, ...older]: Layers, time: number): Posture {
  const posture = generate(layer, phaseOf(layer, time));
  const weight = smooth((time - layer.since) / BLEND_MS);
  return weight < 1 && older[0] ? blend(blendAt(older as [Layer], time), posture, weight) : posture;
}
