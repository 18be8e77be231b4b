import { checkObject } from '../../check';
import type { Recording } from '../../formats/recording/recording';
import type { Pet } from '../../ports/pet';
import { probeOf } from '../../runtime/probe';
import { checkWindow, DEFAULT_WINDOW_MS, startTape, toRecording } from './record-tape';

export interface RecordOptions {
  /** Only the latest stretch of this many milliseconds is kept. Default: 600000. At most six hours. */
  windowMs?: number;
}

export interface Recorder {
  /** Ends the recording. A later call gives the same one. */
  stop(): Recording;
}

/** Starts recording a pet, new or running. Disposing of the pet ends the recording, and `stop` still gives it. */
export function record(pet: Pet, options: RecordOptions = {}): Recorder {
  const probe = probeOf(pet);
  checkObject('options', options);
  const { windowMs = DEFAULT_WINDOW_MS } = options;
  checkWindow('options.windowMs', windowMs);
  const taping = startTape(probe, windowMs);
  let recording: Recording | undefined;
  return {
    stop() {
      recording ??= toRecording(taping.read());
      taping.stop();
      return recording;
    },
  };
}
