import { lerp, smooth } from '../math';
import { random } from '../random';

/** One blink in each slot, jittered, puts 3.4 to 7.2 s between blinks and needs no state. */
const SLOT_MS = 5300;
const JITTER_MS = 950;
const BLINK_MS = 220;
const SECOND_BLINK_ODDS = 0.14;
const SECOND_BLINK_MS = 300;
const SHUT = 0.05;
const OVERSHOOT = 1.08;

/** When the blink that is under way began, or else when the next one begins. */
export function blinkStart(seed: number, time: number): number {
  for (let slot = Math.max(1, Math.round(time / SLOT_MS)); ; slot++) {
    const first = slot * SLOT_MS + Math.round((2 * random(seed, 'blink', slot) - 1) * JITTER_MS);
    if (time < first + BLINK_MS) return first;
    const second = first + SECOND_BLINK_MS;
    if (time < second + BLINK_MS && random(seed, 'reblink', slot) < SECOND_BLINK_ODDS) return second;
  }
}

/** The eyes' height factor. They stay shut for 25 ms, so that a display frame catches it. */
export function opennessAt(seed: number, time: number): number {
  const ms = time - blinkStart(seed, time);
  if (ms < 90) return lerp(SHUT, 1, smooth(1 - ms / 65));
  return ms < 160 ? lerp(SHUT, OVERSHOOT, smooth((ms - 90) / 70)) : lerp(OVERSHOOT, 1, smooth((ms - 160) / 60));
}
