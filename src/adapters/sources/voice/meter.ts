import { attachAnalyser } from '../audio/analyser';

/** Long enough for two periods of a deep voice, and short enough to tell one vowel from the next. */
const WINDOW_SECONDS = 0.022;
/** Some devices hand over sound in blocks of up to this length, so their clock may stand still between readings. */
const LONGEST_BLOCK_MS = 90;
/** The range of speech. */
const [LOWEST_HZ, HIGHEST_HZ] = [80, 8000];

/** The share of the sound's power that lies between two frequencies, in decibels. */
export type Spectrum = (fromHz: number, toHz: number) => number;

export interface Meter {
  /** The loudness of the last moment, in decibels below full scale. Silence is `-Infinity`. */
  loudness(now: number): number;
  spectrum(): Spectrum;
  close(): void;
}

const decibels = (power: number) => 10 * Math.log10(power);

/** Measures what a node plays, without changing it. */
export function openMeter(node: AudioNode): Meter {
  const { context } = node;
  const size = 2 ** Math.round(Math.log2(context.sampleRate * WINDOW_SECONDS));
  const { analyser, detach } = attachAnalyser(node, size);
  const samples = new Float32Array(size);
  const binOf = (hertz: number) => Math.round((hertz * size) / context.sampleRate);
  const bins = new Float32Array(Math.min(size / 2, binOf(HIGHEST_HZ)));
  let lastMove = { audioTime: -1, at: 0 };

  function powerBetween(fromHz: number, toHz: number): number {
    let power = 0;
    for (let i = binOf(fromHz), end = binOf(toHz); i < end; i++) power += bins[i] ?? 0;
    return power;
  }

  return {
    close: detach,
    loudness(now) {
      if (context.currentTime !== lastMove.audioTime) lastMove = { audioTime: context.currentTime, at: now };
      // The analyser of a suspended or closed context keeps its last samples for good.
      if (now - lastMove.at > LONGEST_BLOCK_MS) return -Infinity;
      analyser.getFloatTimeDomainData(samples);
      let [sum, squares] = [0, 0];
      for (let i = 0; i < size; i++) {
        const sample = samples[i] as number;
        sum += sample;
        squares += sample * sample;
      }
      // Some microphones add a constant offset, which is not sound.
      return decibels(Math.max(0, squares / size - (sum / size) ** 2) || 0);
    },
    spectrum() {
      analyser.getFloatFrequencyData(bins);
      for (let i = 0; i < bins.length; i++) bins[i] = 10 ** ((bins[i] as number) / 10);
      const whole = powerBetween(LOWEST_HZ, HIGHEST_HZ);
      return (fromHz, toHz) => Math.max(-90, decibels(powerBetween(fromHz, toHz) / whole || 0));
    },
  };
}
