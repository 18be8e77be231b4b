import type { MouthName, MouthSpec } from '../../ports/face';
import { TAU } from '../math';

const mouth = (width: number, bend: number, open = 0, rest?: Partial<MouthSpec>): MouthSpec => ({
  width,
  bend,
  open,
  wave: 0,
  skew: 0,
  dy: 0,
  cat: 0,
  visible: 1,
  ...rest,
});

export const MOUTHS: Readonly<Record<MouthName, MouthSpec>> = {
  none: mouth(0.3, 0, 0, { visible: 0 }),
  smile: mouth(0.7, 0.45),
  cat: mouth(0.95, 0, 0, { cat: 1 }),
  grin: mouth(0.85, 0.1, 1),
  laugh: mouth(1.1, 0.05, 1.6, { dy: -0.05 }),
  flat: mouth(0.6, 0, 0, { dy: 0.3 }),
  frown: mouth(0.7, -0.45, 0, { dy: 0.7 }),
  dot: mouth(0.2, -0.2, 0.4, { dy: 0.35 }),
  wavy: mouth(1.05, 0, 0, { wave: 0.14, dy: 0.55 }),
  smirk: mouth(0.75, 0.3, 0, { skew: 0.22, dy: 0.2 }),
  pout: mouth(0.42, -0.14, 0, { dy: 0.45, skew: 0.1 }),
  o: mouth(0.52, -0.62, 1.24, { dy: 0.7 }),
};

/** The mouth in mid-speech: syllables at 3.1 Hz, swelling and fading at 0.9 Hz. */
export function talk(lips: MouthSpec, time: number): MouthSpec {
  const swing = (hertz: number) => Math.sin((TAU * hertz * time) / 1000);
  const amount = 0.15 + (0.5 + 0.5 * swing(3.1)) * (0.75 + 0.25 * swing(0.9));
  return { ...lips, open: lips.open * amount, bend: lips.bend * Math.min(1, lips.bend < 0 ? amount : 1) };
}

/** The named mouth that is nearest to lips in mid-speech, for renderers that have one drawing of each. */
export const spokenMouth = ({ open, width }: MouthSpec): MouthName =>
  open < 0.5 ? 'smile' : width < 0.7 ? 'o' : open > 1.3 ? 'laugh' : 'grin';
