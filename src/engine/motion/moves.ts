import type { Channel } from './posture';

/** Keys for some channels, in tenths, evenly spaced over the move. Each channel ends on the next move's first key. */
export type Move = { readonly [C in Channel]?: readonly number[] };

/** One breath. The chest leads, the limbs follow, and one foot taps. */
export const BREATH: Move = {
  chest: [-5, 8],
  dip: [1, -1],
  hop: [0, 1],
  lean: [1, -1],
  bend: [-1, 1],
  hips: [-1, 1],
  tilt: [-2, 2],
  nod: [2, -3],
  shrug: [-3, 3],
  armLeft: [0, 1],
  armRight: [0, 1],
  flick: [2, -2],
  footRight: [0, 0, 0, 0, 0, 0, 2, 0],
  perk: [-1, 3],
};

// Each dance move lasts two beats, so with four keys the first and the third fall on a beat.

export const SWAY: Move = {
  dip: [7, -3, 7, -3],
  shift: [-8, 8],
  lean: [-7, 7],
  tilt: [-4, 4],
  nod: [4, -3, 4, -3],
  armLeft: [0, 10],
  armRight: [10, 0],
  footLeft: [0, 0, 5, 0],
  footRight: [5, 0, 0, 0],
  perk: [-8, 2, -8, 2],
  grin: [10],
};

const KICK: Move = {
  dip: [7, -4, 7, -4],
  hop: [0, 3, 0, 3],
  bend: [0, 8, 0, -8],
  nod: [8, -5, 8, -5],
  shrug: [-5, 8, -5, 8],
  armLeft: [0, 9, 0, -1],
  armRight: [0, -1, 0, 9],
  footLeft: [0, 10, 0, 0],
  footRight: [0, 0, 0, 10],
  perk: [-4, 4, -4, 4],
  grin: [10],
};

const WIGGLE: Move = {
  dip: [9, 4, 10, 4],
  hips: [10, -10, 10, -10],
  tilt: [5, -5, 5, -5],
  armLeft: [7],
  armRight: [7],
  flick: [10, -10, 10, -10],
  perk: [8, 0, 8, 0],
  grin: [10],
  blush: [10],
};

export const JUMP: Move = {
  dip: [10, -7, 10, -7],
  hop: [0, 7, 0, 10],
  lean: [0, -3, 0, 3],
  chest: [-5, 8, -5, 8],
  shrug: [-5, 10, -5, 10],
  armLeft: [0, 10, 0, 10],
  armRight: [0, 10, 0, 10],
  footLeft: [0, 3, 0, 6],
  footRight: [0, 3, 0, 6],
  perk: [-3, 10, -3, 10],
  grin: [10],
  blush: [10],
};

export const ROUTINES = { idle: [BREATH], autodance: [SWAY, KICK, WIGGLE, JUMP], humming: [SWAY], celebrate: [JUMP] };
export type Routine = keyof typeof ROUTINES;
