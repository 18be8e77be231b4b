import { clamp } from '../../../engine/math';

export const READING_MS = 40;

/** Nothing quieter counts as a voice. All loudnesses here are in decibels below full scale. */
const QUIETEST_VOICE = -62;
/** Below this a source is muted or not yet started, which says nothing about the noise of its room. */
const MUTED = -100;
/** How far a voice stands above the noise. */
const NOISE_MARGIN = 10;
/** From a voice's recent peak down to a level of 0. */
const RANGE = 28;
/** The peak is that of the last few words. The noise is the quietest moment of about a sentence. */
const PEAK_READINGS = 1200 / READING_MS;
const NOISE_READINGS = 3000 / READING_MS;

/** The loudest that the noise is taken to be. An agent's sound is clean, so nearly all of it is voice. */
const MOST_NOISE = { agent: -60, userAtFirst: -48 };

export interface Reading {
  readonly loudness: number;
  /** The loudest of this voice's recent readings. */
  readonly peak: number;
  /** From 0 to 1, against that peak. It is 0 when no voice is heard. */
  readonly level: number;
}

/** Stands in for speech that plays but cannot be heard: about four uneven syllables a second, at a usual loudness. */
export const mimedLoudness = (now: number): number => -26 + 10 * Math.sin(now / 41) + 4 * Math.sin(now / 97);

/** Rates each loudness of one side against its own recent ones, so that quiet and loud voices move the pet alike. */
export function createSpeaker(side: 'agent' | 'user'): (loudness: number) => Reading {
  const recent: number[] = [];

  function noise(): number {
    const quietest = Math.min(...recent.filter((loudness) => loudness > MUTED));
    if (side === 'agent') return Math.min(quietest, MOST_NOISE.agent);
    // Speech dips between words. A sound that has gone on for seconds with no dip is a fan or a street, however loud.
    const isUnbroken = recent.length === NOISE_READINGS && recent.every((loudness) => loudness > MUTED);
    return isUnbroken ? quietest : Math.min(quietest, MOST_NOISE.userAtFirst);
  }

  return (loudness) => {
    if (recent.push(loudness) > NOISE_READINGS) recent.shift();
    const peak = Math.max(...recent.slice(-PEAK_READINGS));
    const isVoice = loudness > QUIETEST_VOICE && loudness > noise() + NOISE_MARGIN;
    return { loudness, peak, level: isVoice ? clamp(1 - (peak - loudness) / RANGE, 0, 1) : 0 };
  };
}
