import { clamp } from '../../../engine/math';
import type { Voice } from '../../../ports/frame';
import type { Spectrum } from './meter';
import type { Reading } from './speaker';

export const SHUT: Voice = { level: 0, shape: 0 };

/** 0 at `from` and 1 at `to`, and no further. */
const ramp = (value: number, from: number, to: number) => clamp((value - from) / (to - from), 0, 1);

/**
 * The mouth that would make a sound, judged by the two lowest resonances of the voice. The first rises past 450 Hz as
 * the jaw opens. The second lies above 1700 Hz when the lips are spread, as in "see", and below 1200 Hz when they are
 * rounded, as in "go".
 */
export function mouthOf({ level, loudness, peak }: Reading, share: Spectrum): Voice {
  const aboveHum = share(450, 8000);
  const spread = share(1700, 3400);
  // "M" and "n" are a soft hum, with next to nothing above it.
  if (aboveHum < -8 && spread < -19 && peak - loudness > 8) return SHUT;
  // "S" is a hiss through the teeth.
  if (share(4000, 8000) > -3) return { level: Math.min(level, 0.3), shape: 0.75 };

  const wide = ramp(spread - share(450, 1700), -10, 2);
  const round = ramp(share(1200, 3400), -9, -16);
  const jaw = 0.5 + 0.5 * ramp(aboveHum, -10, -2);
  return { level: level * jaw, shape: wide - round * (1 - wide) };
}
