import type { Curve } from '../../ports/curve';
import type { Point } from '../../ports/geometry';
import type { BodyClip, PoseProp } from '../../ports/pose';

// Pieces that several poses share.

export const SWAY: Curve = [0, 4, 2000];
export const BOB: Curve = [0, 2, 500];
export const TAP: Curve = [2, 2, 1000];
export const WAG: Curve = [0, 15, 1000];
export const FLAP: Curve = [20, 10, 500];
export const CHEER: Curve = [135, 15, 500];
export const CLASP: BodyClip = { arms: -60, reach: 13 };

/** The origin of a prop, which is where it is held. */
export const GRIP: Point = { x: 0, y: 0 };

/** An empty hand that goes to a place on the head, measured from between the eyes. */
export const hand = (side: 'left' | 'right', x: Curve, y: Curve): PoseProp => ({
  parts: [],
  at: 'eyes',
  x,
  y,
  [`${side}Hand`]: GRIP,
});
