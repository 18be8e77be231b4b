import type { SwingKind, SwingPhysics, SwingPreset, SwingShape } from '../../ports/swing';
import { clamp } from '../math';

type Figures = [magnitude: number, lift: number, softness: number, zoom: number, parallel: number, scale: number];

const PRESETS: Record<SwingPreset, Record<SwingKind, Figures> & { pendulum: Omit<SwingPhysics, 'output_scale'> }> = {
  hair: {
    lateral: [0.22, 0.04, 0.6, 0, 0.7, 1.6],
    vertical: [0.1, 0, 0.5, 0.04, 0.5, 1.4],
    pendulum: { length: 10, mobility: 0.92, delay: 0.9, acceleration: 1.3 },
  },
  accessory: {
    lateral: [0.3, 0.06, 0.1, 0, 0, 1.8],
    vertical: [0.14, 0, 0.2, 0, 0, 1.6],
    pendulum: { length: 6, mobility: 0.96, delay: 0.6, acceleration: 1.8 },
  },
  cloth: {
    lateral: [0.16, 0.02, 0.8, 0.04, 0.6, 1.3],
    vertical: [0.08, 0, 0.7, 0.06, 0.5, 1.2],
    pendulum: { length: 12, mobility: 0.85, delay: 1.2, acceleration: 0.9 },
  },
};

/** Fills a `physics` that is given in part. */
export const GENERIC_PHYSICS: SwingPhysics = {
  length: 10,
  mobility: 0.9,
  delay: 0.9,
  acceleration: 1.2,
  output_scale: 1.5,
};

/** A character's box counts as a drawing of 1000 pixels. */
const PIXELS_PER_UNIT = 10;

export function presetShape(preset: SwingPreset, kind: SwingKind): SwingShape {
  const [magnitude, lift, softness, zoom, parallel] = PRESETS[preset][kind];
  return { magnitude, lift, softness, zoom, parallel, flip: false };
}

/** `length` is the target's, in art units, when it is known. */
export function presetPhysics(preset: SwingPreset, kind: SwingKind, length?: number): SwingPhysics {
  const { pendulum, [kind]: figures } = PRESETS[preset];
  const estimate = length && Math.round(clamp((length * PIXELS_PER_UNIT) / 30, 3, 16) * 100) / 100;
  return { ...pendulum, length: estimate || pendulum.length, output_scale: figures[5] };
}
