import type { News } from './news';

/** In hertz. A question rises, a failure falls, and a finish climbs a chord. */
const NOTES: Record<News, readonly number[]> = { needsYou: [659, 880], failed: [440, 330], done: [523, 659, 784] };
const NOTE_SECONDS = 0.12;
const RING_SECONDS = 0.35;
const LOUDNESS = 0.15;

/** Browsers keep it silent until the user has pressed or typed something in the page. */
export function playChime(news: News): void {
  if (!globalThis.AudioContext) return;
  const context = new AudioContext();
  NOTES[news].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(LOUDNESS, start, 0.003).setTargetAtTime(0, start + 0.02, RING_SECONDS / 5);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  });
  // A timer closes it, because in a context that the browser has blocked the notes never end.
  setTimeout(() => void context.close(), 1500);
}
