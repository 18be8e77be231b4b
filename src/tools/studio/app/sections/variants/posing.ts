import type { BodyClip, Character, PoseVariant, Role, Track } from 'statepet';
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

/** The value about which a track moves, and how far it goes from it. */
export function measure(track: Track = 0): { middle: number; sway: number } {
  if (typeof track === 'number') return { middle: track, sway: 0 };
  if (!('through' in track)) return { middle: track[0], sway: Math.abs(track[1]) };
  const [least, most] = [Math.min(...track.through), Math.max(...track.through)];
  return { middle: (least + most) / 2, sway: (most - least) / 2 };
}

/** The same movement about another value. */
export function withMiddle(track: Track = 0, middle: number): Track {
  if (typeof track === 'number') return middle;
  if (!('through' in track)) return [middle, track[1], track[2]];
  const shift = middle - measure(track).middle;
  return { ...track, through: track.through.map((key) => Math.round((key + shift) * 100) / 100) };
}

/** A wave of this size about the same value, or no movement at all. */
export function withSway(track: Track = 0, sway: number): Track {
  const { middle } = measure(track);
  return sway ? [middle, sway, Array.isArray(track) ? track[2] : WAVE_MS] : middle;
}

/** A variant's clip replaces the whole of its pose's, so the first change starts from a copy of that. */
export function withTrack(
  character: Character,
  variant: PoseVariant,
  channel: Channel,
  change: (track?: Track) => Track,
): PoseVariant {
  const { clip } = traitsIn(character, variant);
  return { ...variant, clip: { ...clip, [channel]: change(clip[channel]) } };
}
