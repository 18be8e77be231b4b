import type { Character, Rig, Role } from '../../ports/character';
import type { BodyClip, Track } from '../../ports/pose';
import { lerp, RADIANS, smooth, TAU } from '../math';

/** Every period of a track divides this. */
export const LONGEST_LOOP_MS = 16_000;

/** The value of every channel of a clip at one moment. */
export type Stance = Record<keyof BodyClip, number>;

// biome-ignore format: one line to a part of the body
const REST: Readonly<Stance> = {
  rise: 0, shift: 0, spin: 0, shrink: 0,
  lean: 0, squash: 0,
  tilt: 0, nod: 0, peer: 0,
  ears: 0, earLeft: 0, earRight: 0, antenna: 0,
  arms: 0, armLeft: 0, armRight: 0, reach: 0,
  kick: 0, stride: 0,
};

export const CHANNELS = /* @__PURE__ */ Object.keys(REST);

/** Waves and looping keys follow `time`, in ms. Keys that play once follow `progress`, from 0 to 1. */
export function trackAt(track: Track, time: number, progress: number): number {
  if (typeof track === 'number') return track;
  if (!('through' in track)) return track[0] + track[1] * Math.sin((TAU * (time % track[2])) / track[2]);
  const { through, period } = track;
  const at = period ? ((time % period) / period) * through.length : progress * (through.length - 1);
  const key = Math.floor(at);
  return lerp(through[key] ?? 0, through[(key + 1) % through.length] ?? 0, smooth(at - key));
}

export function stanceAt(clip: BodyClip, time: number, progress: number): Stance {
  const stance = { ...REST };
  for (const [channel, track] of Object.entries(clip)) stance[channel as keyof Stance] = trackAt(track, time, progress);
  return stance;
}

/** From the feet to the middle of the body, in art units. */
const MIDDLE = 40;
/** From the middle of the body to the shoulder for which the clips were made. */
const SHOULDER = 29;

export function toRig(stance: Stance, { joints }: Character): Rig {
  const { spin, ears, arms, reach, kick } = stance;
  const size = 1 - stance.shrink / 100;
  const squash = stance.squash / 100;
  const jointOf = (role: Role) => joints.find((joint) => joint.role === role);
  const turn = (role: Role, degrees: number) => degrees * (jointOf(role)?.flex ?? 1);
  const arm = (role: Role, side: number, degrees: number) => {
    // A raised arm slides out and up to clear the body. Narrow shoulders have less far to go.
    const span = (side * (50 - (jointOf(role)?.pivot.x ?? 50))) / SHOULDER;
    const inward = span * (reach - 6 * span * smooth(degrees / 120));
    return {
      x: side * inward,
      y: Math.min(10, reach) - Math.max(0, degrees / 5 - 18),
      rotation: turn(role, side * degrees),
    };
  };
  return {
    root: {
      x: stance.shift - MIDDLE * size * Math.sin(spin * RADIANS),
      y: MIDDLE * (size * Math.cos(spin * RADIANS) - 1) - stance.rise,
      rotation: spin,
      scaleX: size,
      scaleY: size,
    },
    body: { rotation: turn('body', stance.lean), scaleX: 1 + squash * 0.8, scaleY: 1 - squash },
    head: { x: stance.peer, y: stance.nod, rotation: turn('head', stance.tilt) },
    earLeft: { rotation: turn('earLeft', ears + stance.earLeft) },
    earRight: { rotation: turn('earRight', -ears - stance.earRight) },
    armLeft: arm('armLeft', 1, arms + stance.armLeft),
    armRight: arm('armRight', -1, arms + stance.armRight),
    footLeft: { x: -stance.stride, y: Math.min(0, kick) },
    footRight: { x: stance.stride, y: Math.min(0, -kick) },
    antenna: { rotation: turn('antenna', stance.antenna) },
    // A tail shows what the antenna shows.
    tail: { rotation: turn('tail', stance.antenna) },
  };
}
