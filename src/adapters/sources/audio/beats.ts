import { wrap } from '../../../engine/math';
import { BANDS, LEVELS_PER_SECOND, levelsOf, measureLevels } from '../../../engine/motion/levels';
import { FRAMES_PER_MINUTE, findPulse, WINDOW_FRAMES } from '../../../engine/motion/pulse';
import { attachAnalyser } from './analyser';

const POLL_MS = 250;
const FRAME_MS = 1000 / LEVELS_PER_SECOND;
/** The most that an analyser keeps: 0.68 s at 48 kHz. */
const ANALYSER_SAMPLES = 32768;
/** Beats with no sound on them before the music counts as stopped. */
const SILENT_BEATS = 2.5;
/** A timer later than this would pull the dance off the beat. */
const LATEST_MS = 50;

export interface BeatListener {
  /** Called as each beat leaves the speakers. */
  onBeat(bpm: number): void;
  /** Called four times a second while there is no beat. */
  onQuiet(): void;
}

/** Listens to a node without changing what it plays. Returns a function that stops. */
export function listenForBeats(node: AudioNode, { onBeat, onQuiet }: BeatListener): () => void {
  const context: BaseAudioContext & { outputLatency?: number } = node.context;
  const { analyser, detach } = attachAnalyser(node, ANALYSER_SAMPLES);
  const samples = new Float32Array(ANALYSER_SAMPLES);
  const levels = levelsOf(() => []);
  let heardUntil = Math.round(context.currentTime * LEVELS_PER_SECOND);
  let lastBeatAt = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** Adds what has played since the last call, and says whether there was any. */
  function hear(): boolean {
    analyser.getFloatTimeDomainData(samples);
    const frame = Math.round(context.currentTime * LEVELS_PER_SECOND);
    const count = Math.min(frame - heardUntil, WINDOW_FRAMES);
    heardUntil = frame;
    const fresh = measureLevels(
      samples.subarray(samples.length % Math.round(context.sampleRate / LEVELS_PER_SECOND)),
      context.sampleRate,
    );
    for (const band of BANDS) {
      // What a stalled page missed holds the last level, so that the frames keep their times.
      for (let back = count; back > 0; back--) levels[band].push(fresh[band].at(-back) ?? levels[band].at(-1) ?? 0);
      levels[band].splice(0, levels[band].length - WINDOW_FRAMES);
    }
    return count > 0;
  }

  function poll() {
    const now = performance.now();
    const pulse = hear() && findPulse(levels);
    const present = levels.low.length;
    if (!pulse || present - pulse.to > SILENT_BEATS * pulse.period) {
      clearTimeout(timer);
      return onQuiet();
    }
    const period = pulse.period * FRAME_MS;
    const beatAt = now + (pulse.beat - present) * FRAME_MS + (context.outputLatency ?? 0) * 1000;
    // A beat that is due just now must be neither skipped nor given twice.
    const earliest = Math.max(now - LATEST_MS, lastBeatAt + period / 2);
    const expect = (due: number) => {
      timer = setTimeout(() => {
        lastBeatAt = due;
        expect(due + period);
        if (performance.now() - due < LATEST_MS) onBeat(Math.round((10 * FRAMES_PER_MINUTE) / pulse.period) / 10);
      }, due - performance.now());
    };
    clearTimeout(timer);
    expect(earliest + wrap(beatAt - earliest, period));
  }

  const polling = setInterval(poll, POLL_MS);
  return () => {
    clearInterval(polling);
    clearTimeout(timer);
    detach();
  };
}
