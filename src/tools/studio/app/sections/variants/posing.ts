import type { BodyClip, Character, Curve, PoseVariant, Role } from 'statepet';
import { keyed } from '../../../../../engine/animation/curve';
import { traitsOf } from '../../../../../engine/poses';

export type Channel = keyof BodyClip;

/** The channels that have a slider: a label, and the usual least and most. */
export const CHANNELS = {
  lean: ['Lean', -30, 30],
  tilt: ['Head', -30, 30],
  squash: ['Squash', -20, 40],
  rise: ['Rise', 0, 30],
  armLeft: ['Left arm', -180, 180],
  armRight: ['Right arm', -180, 180],
  earLeft: ['Left ear', -60, 160],
  earRight: ['Right ear', -60, 160],
  antenna: ['Antenna, tail', -90, 90],
  kick: ['Kick', -10, 10],
} as const satisfies Partial<Record<Channel, readonly [string, number, number]>>;

/** The channel that turns each role, and the way that it turns it: 1 is clockwise. */
export const TURNS: Partial<Record<Role, readonly [Channel, 1 | -1]>> = {
  body: ['lean', 1],
  head: ['tilt', 1],
  armLeft: ['armLeft', 1],
  armRight: ['armRight', -1],
  earLeft: ['earLeft', 1],
  earRight: ['earRight', -1],
  antenna: ['antenna', 1],
  tail: ['antenna', 1],
};

const WAVE_MS = 1000;

/** The traits that a character's variant shows, its own and those that it takes from its pose. */
export const traitsIn = (character: Character, variant: PoseVariant) => traitsOf(variant.extends, variant, character);

/** The value about which a curve moves, and how far it goes from it. */
export function measure(curve: Curve = 0): { middle: number; sway: number } {
  const values = keyed(curve, 0).keys.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, sway: (most - least) / 2 };
}

/** The same movement about another value. */
export function withMiddle(curve: Curve = 0, middle: number): Curve {
  if (typeof curve === 'number') return middle;
  const shift = middle - measure(curve).middle;
  const shifted = (value: number) => Math.round((value + shift) * 100) / 100;
  if ('through' in curve) return { ...curve, through: curve.through.map(shifted) };
  if ('length' in curve) return [middle, curve[1], curve[2]];
  return { ...curve, keys: curve.keys.map((key) => ({ ...key, value: shifted(key.value) })) };
}

/** A wave of this size about the same value, or no movement at all. */
export function withSway(curve: Curve = 0, sway: number): Curve {
  const { middle } = measure(curve);
  return sway ? [middle, sway, Array.isArray(curve) ? curve[2] : WAVE_MS] : middle;
}

/** A variant's clip replaces the whole of its pose's, so the first change starts from a copy of that. */
export function withCurve(
  character: Character,
  variant: PoseVariant,
  channel: Channel,
  change: (curve?: Curve) => Curve,
): PoseVariant {
  const { clip } = traitsIn(character, variant);
  return { ...variant, clip: { ...clip, [channel]: change(clip[channel]) } };
}
