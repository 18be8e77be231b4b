/** Generated music, with no dependency, so that pages can import it too. */

function noiseFrom(seed) {
  let state = seed >>> 0 || 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 31 - 1;
  };
}

const tone = (hz, t) => Math.sin(2 * Math.PI * hz * t);

const VOICES = {
  kick: (t) => Math.sin(2 * Math.PI * (50 * t + 2.5 * (1 - Math.exp(-30 * t)))) * Math.exp(-16 * t),
  snare: (t, noise) => (0.6 * noise() + 0.5 * tone(190, t)) * Math.exp(-25 * t),
  hat: (t, noise) => noise() * Math.exp(-70 * t),
  click: (t) => tone(1000, t) * Math.exp(-90 * t),
  bass: (t) => tone(82, t) * Math.min(1, t * 80) * Math.exp(-12 * t),
};

/** Each style lists its hits as [voice, first beat, beats between, gain]. */
export const STYLES = {
  'kick and off-beat hats': [
    ['kick', 0, 1, 0.8],
    ['hat', 0.5, 1, 0.6],
  ],
  'kick and softer off-beat kick': [
    ['kick', 0, 1, 0.8],
    ['kick', 0.5, 1, 0.4],
  ],
  'clicks and softer off-beat clicks': [
    ['click', 0, 1, 0.9],
    ['click', 0.5, 1, 0.4],
  ],
  'kick, off-beat bass and hats': [
    ['kick', 0, 1, 0.8],
    ['bass', 0.5, 1, 0.3],
    ['hat', 0.5, 1, 0.3],
  ],
  'kick and sixteenth hats': [
    ['kick', 0, 1, 0.8],
    ['hat', 0, 0.25, 0.3],
  ],
  'kick, snare and eighth hats': [
    ['kick', 0, 2, 0.8],
    ['snare', 1, 2, 0.7],
    ['hat', 0, 0.5, 0.3],
  ],
  'kick and swung hats': [
    ['kick', 0, 1, 0.8],
    ['hat', 2 / 3, 1, 0.5],
  ],
  hiss: [],
};

/** One channel whose first beat is at `offset` seconds, over white noise and a held chord. */
export function makeTrack({
  bpm = 120,
  style = 'kick and off-beat hats',
  seconds = 8,
  sampleRate = 22050,
  offset = 0.2,
  noise = 0.1,
  chord = 0.04,
  jitter = 0,
  seed = 1,
} = {}) {
  const random = noiseFrom(seed);
  const samples = new Float32Array(Math.round(seconds * sampleRate));
  for (let i = 0; i < samples.length; i++) {
    const t = i / sampleRate;
    samples[i] = noise * random() + (chord && chord * (tone(220, t) + tone(277, t) + tone(330, t)));
  }
  for (const [voice, first, every, gain] of STYLES[style]) {
    for (let beat = first; offset + (beat * 60) / bpm < seconds; beat += every) {
      const start = Math.max(0, Math.round((offset + (beat * 60) / bpm + jitter * random()) * sampleRate));
      const length = Math.min(0.3 * sampleRate, samples.length - start);
      for (let i = 0; i < length; i++) samples[start + i] += gain * VOICES[voice](i / sampleRate, random);
    }
  }
  return samples;
}

/** A 16-bit mono WAV file. For Node only. */
export function toWav(samples, rate) {
  const header = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x02\0\x10\0data....', 'latin1');
  for (const [offset, value] of [
    [4, 36 + 2 * samples.length],
    [24, rate],
    [28, 2 * rate],
    [40, 2 * samples.length],
  ])
    header.writeUInt32LE(value, offset);
  return Buffer.concat([header, Buffer.from(Int16Array.from(samples, (sample) => sample * 15_000).buffer)]);
}
