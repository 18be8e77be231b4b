import { random } from '../engine/random';
import type { Emotion } from '../vocabulary';
import { statusOf } from './sources';
import type { Context } from './types';

const ORDINARY: readonly Emotion[] = ['happy', 'love', 'cool', 'humming', 'speechless', 'worried'];
const RARE_ODDS = 0.01;

/** Draws the reaction to a tap. Rare ones use their own random numbers, so the ordinary pool cannot change their odds. */
export function drawTap({ seed, taps, lastTap, emotion: last, sources }: Context): Partial<Context> {
  const rareOnes: Emotion[] = statusOf(sources) === 'idle' ? ['playful', 'chatter'] : ['playful'];
  const rare = rareOnes[Math.floor(random(seed, 'rare', taps) / RARE_ODDS)];
  if (rare && rare !== last) return { taps: taps + 1, emotion: rare };
  const pool = ORDINARY.filter((emotion) => emotion !== lastTap);
  const emotion = pool[Math.floor(random(seed, 'tap', taps) * pool.length)];
  return { taps: taps + 1, emotion, lastTap: emotion };
}
