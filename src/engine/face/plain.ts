import type { CuteEyeName, EyePair, EyeSpec, Face, PlainEyeName } from '../../ports/face';
import { eyePair, level, withAliases } from './eyes';

/** An upright oval. Once widened, the neutral one is 2 radii across and 2.3 tall. */
const oval = (scale: number, dx = 0, dy = 0): Partial<EyeSpec> => ({ len: 0.27 * scale, width: 0.87 * scale, dx, dy });

/** A stroke that slopes down toward the nose on both sides. */
const slanted = (eye: Partial<EyeSpec>, angle: number): EyePair =>
  eyePair({ ...eye, angle }, { ...eye, angle: -angle });

const plainEyes = (): Record<PlainEyeName, EyePair> => ({
  neutral: eyePair(oval(1)),
  neutralSoft: eyePair({ len: 0.12, width: 0.82, dy: 0.12 }),
  closed: eyePair(level(0.72, 0.16, 0.32, 0.15)),
  half: eyePair(level(0.36, 0.48, 0.06, 0.35)),
  wide: eyePair(oval(1.22)),
  happy: eyePair(level(0.7, 0.22, -0.62, 0.35)),
  joyful: eyePair(level(0.8, 0.25, -0.9, 0.5)),
  angry: slanted(level(0.52, 0.4, 0.08, 0.1), 0.7),
  squint: eyePair(level(0.7, 0.17, 0, 0.1)),
  lookLeft: eyePair(oval(0.95, -0.55)),
  lookRight: eyePair(oval(0.95, 0.55)),
  lookUp: eyePair(oval(0.95, 0.1, -0.6)),
  shy: eyePair(oval(0.74, 0, 0.5)),
  suspicious: eyePair({ ...level(0.52, 0.3, 0, 0.1), dx: 0.45 }),
  sleepy: slanted(level(0.68, 0.2, 0.3, 0.4), -0.25),
  excited: eyePair({ len: 0.5, width: 0.9, dy: -0.15 }),
  dizzy: eyePair({ len: 0.9, width: 0.2, angle: 0.79, cross: 1 }),
  wink: eyePair(level(0.7, 0.22, -0.62, 0.35), oval(1)),
});

const NEAREST_PLAIN_EYE: Record<Exclude<CuteEyeName, 'wink' | 'sad'>, PlainEyeName> = {
  dot: 'neutral',
  dotSmall: 'neutralSoft',
  dotWide: 'wide',
  dotLeft: 'lookLeft',
  dotRight: 'lookRight',
  dotUp: 'lookUp',
  dotDown: 'shy',
  dotLook: 'lookUp',
  dotHalf: 'half',
  dotSuspicious: 'suspicious',
  arch: 'happy',
  archWide: 'joyful',
  curve: 'closed',
  curveSleepy: 'sleepy',
  cross: 'dizzy',
  star: 'excited',
  mad: 'angry',
};

/** None of the 18 looks troubled, and an error must not read as sleep, so `sad` keeps its brow. */
const EYES = withAliases(
  { ...plainEyes(), sad: eyePair({ ...oval(0.8, 0, 0.25), brow: 1, browAngle: -0.42 }) },
  NEAREST_PLAIN_EYE,
);

/** Two large oval eyes and nothing else. */
export const eyesFace: Face = {
  name: 'eyes',
  eyes: EYES,
  size: { ofWidth: 0.1, least: 0.07, most: 0.11 },
  compensates: true,
  spread: 2.1,
  widen: 1.15,
  glint: true,
  lineWeight: 0.3,
  nose: null,
  mouth: null,
};

/** The same eyes, smaller, with a nose and a mouth in one weight of line. */
export const lineFace: Face = {
  name: 'line',
  eyes: EYES,
  size: { ofWidth: 0.05, least: 0.04, most: 0.056 },
  compensates: true,
  spread: 3.3,
  widen: 1.15,
  glint: false,
  lineWeight: 0.54,
  nose: 'M0.1 -0.3Q0.4 0.7 0.9 1.2Q0.6 1.7 -0.2 1.6',
  mouth: { y: 2.9, widen: 2, thinning: 0 },
};
