import type { Character, Rig, Role } from '../../ports/character';
import { lerp, RADIANS, smooth, TAU } from '../math';

/**
 * One number over time: a constant; a sine wave on the pet's clock, whose period divides 4000 ms;
 * or keys spread evenly over the pose's duration.
 */
export type Track =
  number | readonly [middle: number, amplitude: number, periodMs: number] | { readonly through: readonly number[] };

/** The body at rest. Turns are in degrees, moves in art units, and `squash` and `shrink` in percent. */
const REST = {
  /** The whole pet: up, clockwise about its middle, and smaller. */
  rise: 0,
  spin: 0,
  shrink: 0,
  /** The body: forward, and wider and flatter. */
  lean: 0,
  squash: 0,
  /** The head: clockwise, and down. */
  tilt: 0,
  nod: 0,
  /** Ears and arms turn outward and up. `ears` and `arms` are added to both sides. */
  ears: 0,
  earLeft: 0,
  earRight: 0,
  arms: 0,
  armLeft: 0,
  armRight: 0,
  /** Both arms: inward, passing below the face. */
  reach: 0,
  /** Raises the right foot, or the left when below 0. */
  kick: 0,
  antenna: 0,
};

export type Stance = Readonly<typeof REST>;

/** How a pose moves the body. Whatever is left out is at rest. */
export type BodyClip = { readonly [Channel in keyof Stance]?: Track };

function trackAt(track: Track, time: number, progress: number): number {
  if (typeof track === 'number') return track;
  if (!('through' in track)) return track[0] + track[1] * Math.sin((TAU * (time % track[2])) / track[2]);
  const at = progress * (track.through.length - 1);
  const [from = 0, to = from] = track.through.slice(Math.floor(at));
  return lerp(from, to, smooth(at % 1));
}

/** Waves follow `time`, in ms; keys follow `progress`, from 0 to 1. */
export function stanceAt(clip: BodyClip, time: number, progress: number): typeof REST {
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
      x: -MIDDLE * size * Math.sin(spin * RADIANS),
      y: MIDDLE * (size * Math.cos(spin * RADIANS) - 1) - stance.rise,
      rotation: spin,
      scaleX: size,
      scaleY: size,
    },
    body: { rotation: turn('body', stance.lean), scaleX: 1 + squash * 0.8, scaleY: 1 - squash },
    head: { y: stance.nod, rotation: turn('head', stance.tilt) },
    earLeft: { rotation: turn('earLeft', ears + stance.earLeft) },
    earRight: { rotation: turn('earRight', -ears - stance.earRight) },
    armLeft: arm('armLeft', 1, arms + stance.armLeft),
    armRight: arm('armRight', -1, arms + stance.armRight),
    footLeft: { y: Math.min(0, kick) },
    footRight: { y: Math.min(0, -kick) },
    antenna: { rotation: turn('antenna', stance.antenna) },
    // A tail shows what the antenna shows.
    tail: { rotation: turn('tail', stance.antenna) },
  };
}
