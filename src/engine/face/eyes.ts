import type { CuteEyeName, EyeName, EyePair, EyeSpec, PlainEyeName } from '../../ports/face';
import { blend } from '../spring';

const DOT: EyeSpec = {
  dx: 0,
  dy: 0,
  len: 0.02,
  width: 1,
  angle: 1.57,
  bend: 0,
  brow: 0,
  browAngle: 0,
  cross: 0,
  star: 0,
};

/** Two eyes, each given by how it differs from a dot. The right brow mirrors the left. */
export const eyePair = (left: Partial<EyeSpec>, right = left): EyePair => [
  { ...DOT, ...left },
  { ...DOT, ...right, browAngle: 0 - (right.browAngle ?? 0) },
];

/** A level stroke. */
export const level = (len: number, width: number, bend: number, dy: number): Partial<EyeSpec> => ({
  len,
  width,
  angle: 0,
  bend,
  dy,
});

export const CUTE_EYES: Readonly<Record<CuteEyeName, EyePair>> = {
  dot: eyePair({}),
  dotSmall: eyePair({ width: 0.62 }),
  dotWide: eyePair({ width: 1.35 }),
  dotLeft: eyePair({ dx: -0.45 }),
  dotRight: eyePair({ dx: 0.45 }),
  dotUp: eyePair({ dy: -0.45 }),
  dotDown: eyePair({ width: 0.96, dy: 0.39 }),
  dotLook: eyePair({ dx: 0.43, dy: -0.48 }),
  dotHalf: eyePair(level(0.45, 0.45, 0, 0.2)),
  dotSuspicious: eyePair(level(0.45, 0.45, 0, 0.2), { width: 0.85, brow: 1, browAngle: 0.25 }),
  arch: eyePair(level(1.09, 0.37, -0.87, 0.43)),
  archWide: eyePair(level(1.2, 0.34, -1.02, 0.45)),
  curve: eyePair(level(1.09, 0.37, 0.43, 0)),
  curveSleepy: eyePair(level(1, 0.34, 0.62, 0.1)),
  cross: eyePair({ len: 1.23, width: 0.37, angle: 0.79, cross: 1 }),
  star: eyePair({ width: 0.2, star: 1 }),
  sad: eyePair({ width: 0.91, dy: 0.26, brow: 1, browAngle: -0.42 }),
  mad: eyePair({ width: 0.95, dy: 0.12, brow: 1, browAngle: 0.5 }),
  wink: eyePair(level(1, 0.36, -0.8, 0.43), {}),
};

/** The cute eye that stands for each eye of the `eyes` and `line` faces. */
export const NEAREST_CUTE_EYE: Readonly<Record<PlainEyeName, CuteEyeName>> = {
  neutral: 'dot',
  neutralSoft: 'dot',
  closed: 'curve',
  half: 'dotHalf',
  wide: 'dotWide',
  happy: 'arch',
  joyful: 'archWide',
  angry: 'mad',
  squint: 'dotHalf',
  lookLeft: 'dotLeft',
  lookRight: 'dotRight',
  lookUp: 'dotUp',
  shy: 'dotDown',
  suspicious: 'dotSuspicious',
  sleepy: 'curveSleepy',
  excited: 'dotWide',
  dizzy: 'cross',
  wink: 'wink',
};

/** Every name that `expression` takes. `wink` is in both sets, and is listed once. */
export const EYE_NAMES = Object.keys({ ...CUTE_EYES, ...NEAREST_CUTE_EYE }) as readonly EyeName[];

/** A set of eyes, with the names of the other set added. */
export function withAliases<Own extends EyeName>(
  eyes: Readonly<Record<Own, EyePair>>,
  nearest: Readonly<Record<Exclude<EyeName, Own>, NoInfer<Own>>>,
): Record<EyeName, EyePair> {
  const aliases = Object.entries<Own>(nearest).map(([name, own]) => [name, eyes[own]]);
  return { ...eyes, ...Object.fromEntries(aliases) };
}

/** The eye `t` of the way from one to another. It turns the shorter way, as a stroke repeats every half turn. */
export function morphEye(from: EyeSpec, to: EyeSpec, t: number): EyeSpec {
  if (t <= 0) return from;
  const halfTurns = Math.round((to.angle - from.angle) / Math.PI);
  // Half a turn puts the bend on the other side.
  const same = { ...from, angle: from.angle + halfTurns * Math.PI, bend: halfTurns % 2 ? -from.bend : from.bend };
  return blend(same, to, t);
}

/** As `morphEye`, but a stroke does its turning while it is still a dot, where the turn cannot be seen. */
export function easeEye(from: EyeSpec, to: EyeSpec, t: number): EyeSpec {
  const turned = from.len < 0.1 ? 1 - (1 - t) ** 5 : to.len < 0.1 ? t ** 5 : t;
  return { ...morphEye(from, to, t), angle: morphEye(from, to, turned).angle };
}
