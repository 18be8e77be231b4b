import type { BodyClip } from '../../ports/pose';
import { keyedAll } from '../animation/curve';
import { keyPoses, loop } from '../poses/timing';

// Clips that are added to a pose's own.

/** Two steps in 500 ms. The rocking carries the walk on a character that has no feet. */
export const WALK = keyedAll(
  {
    stride: loop(500, { at: 0, value: 7, ease: 'sine' }, { at: 250, value: -7, ease: 'sine' }),
    kick: [0, -7, 500],
    rise: loop(250, { at: 0, value: 0 }, { at: 125, value: 3.5 }),
    squash: loop(250, { at: 0, value: 4 }, { at: 125, value: -2 }),
    lean: [4, 4, 500],
    peer: 3,
    ears: [16, 12, 250],
    antenna: [-16, 6, 250],
  },
  0,
);

/** The arc of a hop, after its crouch. */
export const HOP = keyPoses({ at: 70 }, { at: 185, ease: 'out', rise: 20 }, { at: 300, ease: 'in' });

/** A pet that is held wriggles, and twice as hard and as fast with nothing below it. */
export const WRIGGLE: BodyClip = { spin: [0, 1, 250] };
export const FRIGHT: BodyClip = { spin: [0, 2, 125] };

/** A still has no dance, so this stands for the top of a celebration's jump. */
export const MID_JUMP: BodyClip = { rise: 5, arms: 105, stride: 3 };

/** It steps back and makes itself smaller, to leave room for its companions. */
export const SUPERVISE: BodyClip = { shift: -20, shrink: 18, rise: -7 };
/** Somebody's drawing keeps its size, so its companions stand in front of it. */
export const STEP_BACK: BodyClip = { shift: -6 };

/** The small squash that answers a tap while the pet is busy, in percent. */
export const TAP_SQUASH = {
  keys: [
    { at: 0, value: 0 },
    { at: 87, value: 12 },
    { at: 260, value: 0 },
  ],
};
