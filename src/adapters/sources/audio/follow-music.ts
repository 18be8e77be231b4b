import { check, checkBoolean, checkObject } from '../../../check';
import type { Pet } from '../../../ports/pet';
import { listenForBeats } from './beats';
import { openTap, type SoundSource } from './tap';

export interface FollowMusicOptions {
  /** Whether an `idle` pet dances while there is a beat, and goes back afterwards. Default: true. */
  autoSwitch?: boolean;
  /** Hears each beat, with the detected tempo before quantising. */
  onBeat?(bpm: number): void;
  /** Hears why a media element cannot be listened to. Default: `console.error`. */
  onError?(error: unknown): void;
}

/**
 * Finds the beat in a media element, a stream, a track or a Web Audio node, and keeps the pet's dance on it.
 * Returns a function that stops listening; disposing of the pet does so too.
 */
export function followMusic(pet: Pet, source: SoundSource, options: FollowMusicOptions = {}): () => void {
  check(typeof pet?.input === 'function', 'pet', 'a pet from createPet', pet);
  checkObject('options', options);
  const { autoSwitch = true, onBeat, onError = console.error } = options;
  checkBoolean('autoSwitch', autoSwitch);

  const tap = openTap('source', source, onError);
  let playing = false;
  let switched = false;
  let stopped = false;

  function dance() {
    if (!playing && autoSwitch && pet.getState().motion === 'idle') {
      switched = true;
      pet.setMotion('autodance');
    }
    playing = true;
  }

  function rest() {
    playing = false;
    if (switched) pet.setMotion('idle');
    switched = false;
  }

  const stopListening = listenForBeats(tap.node, {
    // To music that it cannot hear, the pet dances at its own tempo.
    onQuiet: () => (tap.playsUnheard?.() ? dance() : rest()),
    onBeat(bpm) {
      dance();
      pet.input({ type: 'beat', bpm });
      onBeat?.(bpm);
    },
  });

  function stop() {
    if (stopped) return;
    stopped = true;
    stopListening();
    tap.close();
    rest();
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
