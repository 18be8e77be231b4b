import { check, checkBoolean, checkObject } from '../../../check';
import type { Pet } from '../../../ports/pet';
import { listen } from './listen';
import { tapElement } from './tap-element';

export interface FollowMusicOptions {
  /** Whether an `idle` pet dances while there is a beat, and goes back afterwards. Default: true. */
  autoSwitch?: boolean;
  /** Hears each beat, with the detected tempo before quantising. */
  onBeat?(bpm: number): void;
  /** Hears why a media element cannot be listened to. Default: `console.error`. */
  onError?(error: unknown): void;
}

/**
 * Finds the beat in a Web Audio node or a media element, and keeps the pet's dance on it.
 * Returns a function that stops listening; disposing of the pet does so too.
 */
export function followMusic(
  pet: Pet,
  source: AudioNode | HTMLMediaElement,
  options: FollowMusicOptions = {},
): () => void {
  check(typeof pet?.input === 'function', 'pet', 'a pet from createPet', pet);
  const isSource = Object(source) === source && ('context' in source || 'currentSrc' in source);
  check(isSource, 'source', 'a Web Audio node or a media element', source);
  checkObject('options', options);
  const { autoSwitch = true, onBeat, onError = console.error } = options;
  checkBoolean('autoSwitch', autoSwitch);

  const tap = 'context' in source ? { node: source, close() {} } : tapElement(source, onError);
  let playing = false;
  let switched = false;
  let stopped = false;

  function onQuiet() {
    playing = false;
    if (switched) pet.setMotion('idle');
    switched = false;
  }

  const stopListening = listen(tap.node, {
    onQuiet,
    onBeat(bpm) {
      if (!playing && autoSwitch && pet.getState().motion === 'idle') {
        switched = true;
        pet.setMotion('autodance');
      }
      playing = true;
      pet.input({ type: 'beat', bpm });
      onBeat?.(bpm);
    },
  });

  function stop() {
    if (stopped) return;
    stopped = true;
    stopListening();
    tap.close();
    onQuiet();
  }

  const unsubscribe = pet.subscribe({
    // Once the app has chosen another mode, the mode is the app's again.
    next: ({ motion }) => {
      switched &&= motion === 'autodance';
    },
    complete: stop,
  });
  return () => {
    unsubscribe();
    stop();
  };
}
